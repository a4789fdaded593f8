// What a listing needs round it. It prints each event, and each path that the listing reports.
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#define INF 9999
int rows, cols, sr, sc, dr[4], dc[4], mark[20][20], depth[20][20], seen[20][20];
int path[99999][2], length, queue[999][2], front, back, calls, most_calls;
char grid[20][21];
jmp_buf end;

void say(const char *event, int r, int c, int d) { printf("%s %d %d %d\n", event, r, c, d); }
void push(int r, int c) { path[length][0] = r; path[length++][1] = c; }
void pop(void) { length--; }
void print_path(void) {
  printf("path");
  for (int i = 0; i < length; i++) printf(" %d,%d", path[i][0], path[i][1]);
  printf("\n");
}
void keep_best(void) { print_path(); }
void print_and_exit(void) { print_path(); longjmp(end, 1); }
bool is_open(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] != '#'; }
// A call asks this once, straight after it has marked its cell.
bool is_goal(int r, int c) {
  if (calls && (mark[r][c] || depth[r][c] == calls - 1)) say("mark", r, c, calls - 1);
  if (grid[r][c] == 'E') say("solution", r, c, calls ? calls - 1 : depth[r][c]);
  return grid[r][c] == 'E';
}
bool reaches(int r, int c, int flood) {
  if (!is_open(r, c) || mark[r][c] || seen[r][c] == flood) return false;
  seen[r][c] = flood;
  for (int i = 0; i < 4; i++) if (grid[r][c] == 'E' || reaches(r + dr[i], c + dc[i], flood)) return true;
  return false;
}
bool is_cut_off(int r, int c) {
  static int floods;
  if (reaches(r, c, ++floods)) return false;
  say("prune", r, c, calls);
  return true;
}
// A cell is marked after it has joined the queue, so it is told of when the queue is next used.
int told;
void tell(void) {
  for (; told < back; told++) {
    int r = queue[told][0], c = queue[told][1];
    say("push", r, c, depth[r][c]);
    say("mark", r, c, depth[r][c]);
  }
}
void enqueue(int r, int c) { queue[back][0] = r; queue[back++][1] = c; }
bool dequeue(int *r, int *c) {
  tell();
  if (front == back) return false;
  *r = queue[front][0], *c = queue[front++][1];
  say("visit", *r, *c, depth[*r][*c]);
  return true;
}
void enter(int r, int c) { say("push", r, c, calls++); if (calls > most_calls) longjmp(end, 1); }
bool leave(int r, int c) { say("backtrack", r, c, --calls); return false; }

// These turn a listing's `explore(int r, ...)` into BODY, and its `explore(nr, ...)` into CALL, which wraps BODY.
#define explore(first, ...) EXPLORE_##first, __VA_ARGS__)
#define EXPLORE_int BODY(int
#define EXPLORE_nr CALL(nr
#define search BODY
LISTINGS

int main(void) {
  void (*runs[])(void) = { RUNS };
  int run;
  while (scanf("%d %d %d %d %d %d", &run, &rows, &cols, &sr, &sc, &most_calls) == 6) {
    for (int i = 0; i < 4; i++) if (scanf("%d %d", &dr[i], &dc[i]) != 2) return 1;
    for (int r = 0; r < rows; r++) {
      if (scanf("%20s", grid[r]) != 1) return 1;
      for (int c = 0; c < cols; c++) mark[r][c] = 0, depth[r][c] = INF;
    }
    length = front = back = told = calls = 0;
    if (!setjmp(end)) runs[run]();
    printf("done\n");
  }
}

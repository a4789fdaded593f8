// What a listing needs round it. It prints each event, and each path that the listing reports.
import java.util.*;

abstract class Base {
  static class Cell { int r, c; Cell(int r, int c) { this.r = r; this.c = c; } }
  static class End extends RuntimeException {}
  static final int INF = 9999;
  static StringBuilder out = new StringBuilder();
  int sr, sc, mostCalls, calls;
  int[] dr = new int[4], dc = new int[4];
  String[] grid;
  boolean[][] mark = new boolean[20][20];
  int[][] depth = new int[20][20];
  Stack<Cell> path = new Stack<>();
  Queue<Cell> queue = new ArrayDeque<>(), untold = new ArrayDeque<>();

  abstract void run();
  void say(String event, int r, int c, int d) { out.append(event + " " + r + " " + c + " " + d + "\n"); }
  void printPath() {
    out.append("path");
    for (Cell p : path) out.append(" " + p.r + "," + p.c);
    out.append("\n");
  }
  void keepBest() { printPath(); }
  void printAndExit() { printPath(); throw new End(); }
  boolean isOpen(int r, int c) {
    return r >= 0 && r < grid.length && c >= 0 && c < grid[0].length() && grid[r].charAt(c) != '#';
  }
  // A call asks this once, straight after it has marked its cell.
  boolean isGoal(int r, int c) {
    if (calls > 0 && (mark[r][c] || depth[r][c] == calls - 1)) say("mark", r, c, calls - 1);
    if (grid[r].charAt(c) == 'E') say("solution", r, c, calls > 0 ? calls - 1 : depth[r][c]);
    return grid[r].charAt(c) == 'E';
  }
  boolean reaches(int r, int c, boolean[][] seen) {
    if (!isOpen(r, c) || mark[r][c] || seen[r][c]) return false;
    seen[r][c] = true;
    for (int i = 0; i < 4; i++) if (grid[r].charAt(c) == 'E' || reaches(r + dr[i], c + dc[i], seen)) return true;
    return false;
  }
  boolean isCutOff(int r, int c) {
    if (reaches(r, c, new boolean[20][20])) return false;
    say("prune", r, c, calls);
    return true;
  }
  // A cell is marked after it has joined the queue, so it is told of when the queue is next used.
  void enqueue(int r, int c) { queue.add(new Cell(r, c)); untold.add(new Cell(r, c)); }
  Cell dequeue() {
    for (Cell p : untold) { say("push", p.r, p.c, depth[p.r][p.c]); say("mark", p.r, p.c, depth[p.r][p.c]); }
    untold.clear();
    Cell p = queue.remove();
    say("visit", p.r, p.c, depth[p.r][p.c]);
    return p;
  }
  void enter(int r, int c) { say("push", r, c, calls++); if (calls > mostCalls) throw new End(); }
  boolean leave(int r, int c) { say("backtrack", r, c, --calls); return false; }
}

LISTINGS

public class Driver {
  public static void main(String[] args) {
    for (Scanner in = new Scanner(System.in); in.hasNext(); ) {
      Base p = new Base[] { RUNS }[in.nextInt()];
      p.grid = new String[in.nextInt()];
      in.nextInt();
      p.sr = in.nextInt(); p.sc = in.nextInt(); p.mostCalls = in.nextInt();
      for (int i = 0; i < 4; i++) { p.dr[i] = in.nextInt(); p.dc[i] = in.nextInt(); }
      for (int r = 0; r < p.grid.length; r++) { p.grid[r] = in.next(); Arrays.fill(p.depth[r], Base.INF); }
      try { p.run(); } catch (Base.End end) {}
      Base.out.append("done\n");
    }
    System.out.print(Base.out);
  }
}

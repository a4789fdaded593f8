//! What the words of an answer are about, in English and Chinese.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// What a word is about, or all that several words are about: a bit for each of the constants below.
pub type Sense = u32;

pub const UNKNOWN: Sense = 1;
pub const PATH: Sense = 1 << 1;
/// More than one path.
pub const MANY: Sense = 1 << 2;
pub const COUNT: Sense = 1 << 3;
pub const LENGTH: Sense = 1 << 4;
/// The steps of a path, or perhaps of the search.
pub const STEPS: Sense = 1 << 5;
pub const CELLS: Sense = 1 << 6;
pub const SHORTEST: Sense = 1 << 7;
pub const SO_FAR: Sense = 1 << 8;
pub const LONGEST: Sense = 1 << 9;
pub const RESULT: Sense = 1 << 10;
/// The work of the search.
pub const LOG: Sense = 1 << 11;
/// A path that is not finished, or a figure that is not that of one path.
pub const PARTIAL: Sense = 1 << 12;
/// The name of the method, or one step of it.
pub const BACK: Sense = 1 << 13;
pub const START: Sense = 1 << 14;
pub const GOAL: Sense = 1 << 15;
pub const FROM: Sense = 1 << 16;
/// The verb of one move.
pub const GO: Sense = 1 << 17;
pub const AXIS: Sense = 1 << 18;
pub const COLUMN: Sense = 1 << 19;
pub const NOT: Sense = 1 << 20;
pub const FIND: Sense = 1 << 21;
pub const MAZE: Sense = 1 << 22;
/// A word that says nothing by itself.
pub const FILLER: Sense = 1 << 23;
/// A number after it is a place in a list.
pub const ORDINAL: Sense = 1 << 24;
pub const DIRECTION: Sense = 1 << 25;
/// A value that a function returns.
pub const VALUE: Sense = 1 << 26;
/// The verb of a legend, as in `0 means floor`.
pub const MEANS: Sense = 1 << 27;
/// No word has this sense. A heading has it if it ends with a colon.
pub const COLON: Sense = 1 << 28;
/// It may change what a label means, so that label cannot make an answer wrong. Each word that is not listed has it.
pub const VAGUE: Sense = 1 << 29;
/// A length that can only count moves.
pub const MOVES: Sense = 1 << 30;
/// With it, steps are those of the path: `distance`, `距离`.
pub const EXACT: Sense = 1 << 31;

/// The words that say what a number measures.
pub const MEASURES: Sense = LENGTH | MOVES | STEPS | CELLS | MANY;

/// An English word is also known with `s`, `d`, `ed` or `ing` after it.
const WORDS: &[(Sense, &str)] = &[
    (
        PATH | ORDINAL,
        "path route solution way trail pathway 路径 路线 通路 走法 解 解法 路 方案 出路 道路 线路 路徑 路線",
    ),
    (PATH | MANY, "paths routes solutions ways 条 种 條 種"),
    (COUNT, "total count number num 共 总 数 个数 数量 数目 总数 总共 一共 共有 共计"),
    (LENGTH, "length len long 长度 长 長度"),
    (LENGTH | MOVES | GO, "moves"),
    (STEPS, "steps cost 步 步数 步长 代价"),
    (STEPS | EXACT, "distance dist 距离 路程"),
    (CELLS, "cells nodes squares points 格 格子 节点 结点"),
    (SHORTEST, "shortest best optimal optimum minimum minimal min fewest least cheapest 最短 最少 最小 最优 最佳"),
    (SO_FAR, "new far update 更新 目前"),
    (SO_FAR | SHORTEST, "better shorter improve 更短"),
    (SO_FAR | PARTIAL, "current currently 当前"),
    (LONGEST, "longest longer worst max maximum 最长 最多"),
    (RESULT, "final result answer ans output 结果 答案 最终"),
    (
        LOG,
        "visit explore exploring exploration check wall obstacle neighbor neighbour queue stack frontier dead order \
         offset delta size time ms sec second call iteration expand look traversal state \
         dimension enter goals exits starts heuristic memory test skip push pop popped popping runtime elapsed \
         访问 探索 遍历 入栈 出栈 进栈 栈 队列 入队 出队 死 墙 障碍 时间 耗时 用时 次 输入 大小",
    ),
    (LOG | PARTIAL, "try tried partial yet more other further another average avg estimate manhattan 尝试 试探 平均"),
    (MEANS | UNKNOWN, "mean represent denote indicate 表示 代表"),
    (UNKNOWN, "bfs dfs dijkstra astar algorithm method my our compute calculate 算法 广度 深度 优先 我 它 要"),
    (BACK, "backtrack back retreat undo search depth 搜索 回溯 回退 退回 返回 后退"),
    (START, "start begin entrance entry source src origin 起点 入口 开始 起始"),
    (GOAL, "end goal exit destination dest target finish cheese 终点 出口 目标 目的地 结束"),
    (FROM, "from between 从"),
    (GO | ORDINAL, "move"),
    (GO, "moving go went walk turn take action 向 往 走 移动"),
    (AXIS, "x y r i row first 行"),
    (AXIS | COLUMN, "c j col column 列"),
    (NOT, "no not cannot can't couldn't doesn't don't didn't isn't never unable fail 无 没 没有 不 未 無 沒有 失败"),
    (NOT | FIND, "unsolvable unreachable impossible unsolved nonexistent trapped"),
    (NOT | VALUE, "none null nil false undefined inf infinity"),
    (FIND | VALUE, "yes true"),
    (
        FIND,
        "find found exist reach reachable solve solvable possible escape success successful successfully \
         找到 存在 到达 找 通 走出 可达 达到 抵达 成功 发现",
    ),
    (MAZE, "maze grid map labyrinth board matrix 迷宫 迷宮 地图"),
    (FILLER | ORDINAL, "step cell node point position pos index 第"),
    (
        FILLER,
        "a an the is are was were be been has have had do does did can could there there's this that it its we you \
         any all one of in on at to for with by through out and then so as such sorry oops valid available feasible \
         given different distinct unique following follows here rat mouse direction coordinate location using need \
         require took taken see news sew wee ewe seen sense \
         该 此 这 这个 个 的 可 可以 可行 了 能 法 有 是 为 到 至 在 一 已 经过 需要 需 所有 全部 其中 如下 以下 下面 以上 \
         坐标 位置 点 方向 抱歉 对不起 任何 有效 出 去",
    ),
    (
        DIRECTION,
        "up down left right north south east west northeast northwest southeast southwest upright upleft downright \
         downleft",
    ),
];

static SENSES: LazyLock<FxHashMap<&[u8], Sense>> = LazyLock::new(|| {
    let senses = |&(sense, words): &(Sense, &'static str)| words.split(' ').map(move |word| (word.as_bytes(), sense));
    WORDS.iter().flat_map(senses).collect()
});

/// What a word in a spaced script is about.
pub fn sense(word: &str) -> Sense {
    let mut buffer = [0; 16];
    let Some(lower) = buffer.get_mut(..word.len()) else { return UNKNOWN | VAGUE };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let stem = |ending: &str| lower.strip_suffix(ending.as_bytes()).filter(|stem| ending.is_empty() || stem.len() > 1);
    ["", "s", "d", "ed", "ing"]
        .into_iter()
        .find_map(|ending| SENSES.get(stem(ending)?).copied())
        .unwrap_or(UNKNOWN | VAGUE)
}

/// The bytes and the sense of the word that begins `text`, in a script that has no spaces.
pub fn first_unspaced(text: &str) -> (usize, Sense) {
    let directions = text.len() - text.trim_start_matches(|c| "上下左右东南西北".contains(c)).len();
    let known = |len: usize| Some((len, *SENSES.get(text.get(..len)?.as_bytes())?));
    let other = if directions > 0 { (directions, DIRECTION) } else { (text.ceil_char_boundary(1), UNKNOWN | VAGUE) };
    [9, 6, 3].into_iter().find_map(known).unwrap_or(other)
}

/// Whether a label with this sense is that of the search's work, and not of its result.
pub fn is_log(label: Sense) -> bool {
    label & PARTIAL != 0 && label & SHORTEST == 0 || label & LOG != 0 && label & PATH == 0
}

/// What a label claims of its path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The program's final result, of any length. Its number is 0, so for duplicates it counts as a path with no role.
    Result,
    /// The shortest until a better one is found.
    BestSoFar,
    Shortest,
    Longest,
}

impl Role {
    pub(super) fn of(label: Sense) -> Option<Role> {
        let has = |sense| label & sense != 0;
        match () {
            () if has(NOT) => None,
            () if has(SHORTEST) && has(SO_FAR) => Some(Role::BestSoFar),
            () if has(SHORTEST) => Some(Role::Shortest),
            () if has(LONGEST) => Some(Role::Longest),
            () => has(RESULT).then_some(Role::Result),
        }
    }
}

### maze-tui in Simplified Chinese. A language model translated it; corrections are welcome.
###
### 术语表。用词以国内数据结构教材为准，同一个概念只用一个词。
###   start 入口             goal 出口              cell 格子            wall 墙，floor 通道
###   path 路径              solution 解            solver 算法          order 试探顺序
###   move 步（走一格）      step 步骤（算法的一个动作）
###   backtrack 回溯         mark 标记              unmark 取消标记      overwrite 更新
###   push, pop 入栈、出栈   queue 队列（入队、出队）                    call, return 调用、返回
###   fork 岔路口            dead end 死胡同        prune 剪枝           ties 允许相等
###   depth 深度             cost 代价              heuristic 启发函数   estimate 估计值
###   bound 阈值             trace 搜索记录         trial 测试用例       mistake 典型错误
###
### 汉字与字母、数字之间留一个空格。屏幕上的句子不用弯引号和破折号：它们的宽度因终端而异。

### Words that many parts use

duration-years = { $amount } 年
duration-days = { $amount } 天
duration-hours = { $amount } 小时
duration-minutes = { $amount } 分钟
duration-seconds = { $amount } 秒

### The solvers

two-sentences = { $first }{ $second }
two-clauses = { $first }；{ $second }
list-more = { $first }、{ $rest }
list-last = { $first }、{ $last }

length-in-moves = { $moves } 步
length-in-rooms = { length-in-moves }（经过 { $rooms } 个房间）

## Each solver, in one line and at length

help-solver-backtrack = 回溯法求所有解：回溯时取消标记
help-solver-marks = 回溯法求最短路径：标记一直保留，遇到更小的深度就更新
help-solver-dfs = 深度优先搜索，找到一个解就停：标记永不取消
help-solver-bfs = 广度优先搜索：步数最少
help-solver-astar = A* 算法，深度加估计距离最小的先出队：路径最短
help-solver-greedy = 贪心搜索，离出口最近的先出队
promise-backtrack = 能求出所有解。回溯时取消格子的标记，别的路径就还能经过它。最坏要用指数级的时间，但只需一个栈。
promise-backtrack-prune = 能求出所有解，顺序与不剪枝时相同。进入格子之前先判断能否到达出口，所以每个分支都通向一个解；不过解的个数仍可能是指数级的。
promise-marks = 能求出一条最短路径。标记一直保留，但遇到更小的深度就更新，所以先走的路不会挡住更短的路。同一个格子可能多次进入，最坏时间复杂度是平方阶。
promise-marks-ties = 能求出一条最短路径；深度相等时也进入，所以会走遍所有同样短的路径。在空房间里，时间是指数级的。
promise-dfs = 能找到一条路径，但往往不是最短的。标记从不更新，所以先到达某格的路会挡住其他的路。每个格子最多进入一次。
promise-bfs = 能求出步数最少的路径。格子按深度从小到大依次访问，所以最先到达的出口就是最近的。每个格子最多访问一次；队列里存放着所有待访问的格子。
promise-astar = 能求出一条最短路径。深度与剩余距离的估计值（不考虑墙）之和最小的先出队。估计值从不偏大，所以不会错过最短路径，访问的格子又常比 bfs 少。
promise-greedy = 能找到一条路径，通常很快。它总是访问看上去离出口最近的格子，不管已经走了多远，所以遇到墙就可能绕远路。

## Lines of pseudocode. With its indent, each must fit in 34 columns.

code-explore = explore(格子):
code-explore-at-depth = explore(格子, 深度):
code-mark = 标记格子
code-mark-and-add = 标记格子，加入路径
code-mark-cell-with-depth = 在格子里记下深度
code-mark-with-depth = 记下它的深度，作为标记
code-report = if 是出口: 输出路径
code-keep-best = if 是出口: 更新最短路径
code-report-and-stop = if 是出口: 输出路径，结束
code-each-way = for { $dirs }:
code-else-each-way = else 依次尝试 { $dirs }:
code-try-each-way = 依次尝试 { $dirs }:
code-if-no-mark = if 可通且未标记:
code-if-not-cut-off = if 可通、未标记且能到出口:
code-if-shorter = if 可通且 深度+1 < 标记:
code-if-as-short = if 可通且 深度+1 <= 标记:
code-call = explore(邻格)
code-call-deeper = explore(邻格, 深度+1)
code-take-off = 把格子移出路径
code-unmark = 取消格子的标记
code-return = 返回，保留标记
code-queue-start = 入口入队，并标记
code-while-waiting = while 队列非空:
code-push-on-queue = 邻格入队
code-visit-oldest = 队头出队
code-visit-least-sum = 深度+距离 最小的出队
code-visit-nearest = 离出口最近的出队

entry-depth = { $cell } 深度 { $depth }
entry-sum = { $cell } { $depth }+{ $distance }={ $sum }
entry-distance = { $cell } 距离 { $distance }
entry-in-words-sum = { $cell } 深度 { $depth } + 距离 { $distance } = { $sum }
entry-in-words-distance = { $cell } 距离 { $distance }

## What a solver with a stack has just done

step-ready = 准备从 { $cell } 出发。在每个格子都按{ $order }的顺序试探。
step-push-start = 调用 explore{ $cell }：入口入栈，搜索开始。
step-push = 向{ $dir }走：调用 explore{ $cell }，入栈。{ $from } 的调用留在栈中等待。
step-push-again = 向{ $dir }走：深度 { $depth } 小于那里的标记 { $mark }，所以调用 explore{ $cell }。
step-push-tie = 向{ $dir }走：深度 { $depth } 等于那里的标记，所以也调用 explore{ $cell }。
step-prune = 剪枝：从 { $cell } 出发，不穿过当前路径就到不了出口，所以不调用。
step-mark = 在 { $cell } 记下深度 { $depth }，也就是走到这里所用的步数。
step-mark-on-path = 标记 { $cell }，免得这条路径又绕回来。
step-mark-for-good = 标记 { $cell }。这个标记不会取消，以后不再进入这一格。
step-mark-again = 再次把 { $cell } 标记为 { $depth }：这条路一样短。
step-mark-overwrite = 这条路更短，所以把 { $cell } 的标记从 { $mark } 更新为 { $depth }。
step-no-way-on = 从这里已无路可走。
step-fork = 这里是岔路口，有 { $ways } 个方向可走。
step-leave-goal = 路径到出口 { $cell } 为止。
step-leave-all-tried = { $cell } 的各个方向都试过了。
step-leave-dead-end = { $cell } 是死胡同：{ $reasons }。
step-leave-dead-end-briefly = { $cell } 是死胡同：哪个方向都走不通。
step-leave-no-more = { $cell } 没有别的路了：{ $reasons }。
step-after-refusals = 在 { $from }，{ $reasons }。{ $sentence }

return-to-caller = 回溯到 explore{ $cell }
return-from-first = 从最外层调用返回
step-return = 出栈，{ $back }。
step-return-unmarked = 取消标记，以便别的路径经过；出栈，{ $back }。
step-return-depth-stays = 保留标记，以挡住更长的路；出栈，{ $back }。
step-return-for-good = 保留标记，以后不再搜索它；出栈，{ $back }。

side = { $dir }方
refused-wall = { $sides }是墙
refused-outside = { $sides }越界
refused-on-path = { $sides }已在路径上
refused-marked = { $sides }已有标记
refused-no-shorter = { $number ->
    [1] 深度 { $depth } 不小于{ $sides }的标记 { $mark }
   *[other] 深度 { $depth } 不小于{ $sides }的标记
}

## What a solver with a queue has just done

step-queue-start = 入口 { $cell } 入队。队列里存放等待访问的格子。
step-queue-at-back = 向{ $dir }看：{ $cell } 还没到过，让它入队，排在队尾。
step-queue-at-sum = 向{ $dir }看：{ $cell } 还没到过，让它入队，深度 { $depth } + 距离 { $distance } = { $sum }。
step-queue-at-distance = 向{ $dir }看：{ $cell } 还没到过，让它入队，它到出口的距离是 { $distance }。
step-queue-again = 向{ $dir }看：深度 { $depth } 小于 { $cell } 的标记 { $mark }，让它重新入队。
step-mark-queued = 在 { $cell } 记下深度 { $depth }，以免它经更长的路重复入队。
step-visit-oldest = { $cell } 出队：它在队头，等得最久。它的深度是 { $depth }。
step-visit-least-sum = { $cell } 出队：它的深度 { $depth } + 距离 { $distance } = { $sum }，在队列中最小。
step-visit-nearest = { $cell } 出队：它的距离是 { $distance }，看上去离出口最近。
step-nothing-to-push = 它的邻格要么不通，要么已有标记。
step-neighbours-to-push = 它有 { $ways } 个邻格要入队。

## A solution, and the end of a search

step-solution = 到达出口 { $cell }：第 { $number } 个解，共 { $length }。
step-solution-better = 到达出口 { $cell }：第 { $number } 个解，共 { $length }，优于此前最好的（{ $other }）。
step-solution-as-short = 到达出口 { $cell }：第 { $number } 个解，共 { $length }，与目前最好的一样短。
step-solution-longer = 到达出口 { $cell }：第 { $number } 个解，共 { $length }，不如目前最好的（{ $other }）。
step-solution-and-shortest = 到达出口 { $cell }：第 { $number } 个解，共 { $length }（最短：{ $other }）。
done-no-solution = 搜索结束：无解。
done-all = 搜索结束：所有调用都已返回，所有的解都找到了。
done-all-one = 搜索结束：所有调用都已返回，只有一个解。
done-all-counted = 搜索结束：所有调用都已返回，找到了全部 { $total } 个解。
done-shortest = 最短的是 { $length }。
done-marks-final = 搜索结束：标记都不能再小了，所以目前最好的路径就是最短路径，共 { $length }。
done-none-shorter = 搜索结束：剩下的路都不可能更好，所以最少要 { $length }。
done-first = 搜索结束：找到第一个解就停止，共 { $length }。
done-first-misses = 搜索结束：找到第一个解就停止，共 { $length }，错过了只要 { $shortest } 步的解。

replayed-ready = 准备回放 { $name } 的搜索过程。
promise-replay = 这是根据另一个程序的输出回放的搜索过程。它用什么算法无从得知，所以对结果不作保证。
replayed-enter = 第 { $line } 行：进入 { $cell }，深度为 { $depth }。
replayed-leave = 第 { $line } 行：退出 { $cell }。
replayed-report = 第 { $line } 行：输出一条到 { $cell } 的路径，共 { $length }。

legend-start = 入口
legend-goal = 出口
legend-path = 路径
legend-solution = 解
legend-best = 最优
legend-depth = 深度
legend-marked = 已标记
legend-overwritten = 已更新
legend-queued = 在队列中
legend-pruned = 已剪枝
legend-trapped = 被困

help-theme-dark = 深色地面，灰色砖墙
help-theme-light = 浅色地面，深色砖墙，适合投影和打印

## Estimates

help-heuristic = astar、greedy 和 idastar 估计剩余距离的启发函数；默认在不会高估的函数中选最准的
help-heuristic-manhattan = 曼哈顿距离：行差加列差
help-heuristic-octile = 对角距离：先斜走（每步 1.414），再直走
help-heuristic-chebyshev = 切比雪夫距离：行差与列差中较大的
help-heuristic-euclidean = 欧氏距离：直线长度
help-heuristic-none = 恒为 0
help-weight = 把 astar 的估计值乘以 W；大于 1 时更快，但可能错过最短路径
flag-bad-weight = 权重应是 0 到 1000 之间的数，最多三位小数，例如 1.5
flag-needs-estimate = { $solver } 用不到 --{ $flag }，该选项只适用于 { $solvers }
flag-weight-of-nothing = --weight 是估计值的倍数，而 --heuristic none 表示没有估计值
solver-with-heuristic = { $solver }（{ $heuristic ->
    [none] 无启发函数
   *[other] { $heuristic }
}）
solver-with-weight = { $solver }（权重 { $weight }）
solver-with-both = { $solver }（{ $heuristic }，权重 { $weight }）
promise-lost = 不再保证路径最短：在 --moves { $moves } 下，{ $heuristic } 可能高估距离。
promise-lost-by-weight = 不再保证路径最短：{ $heuristic } 乘以 { $weight } 后可能高估距离。
promise-overestimate = 这时最优路径上的格子可能显得太远，还没等它出队，较差的路径就先到了出口。不过仍能找到一条路径，而且往往更快。
done-overestimate = 搜索结束：共 { $length }。估计值可能偏大，所以也许还有更短的路径。
done-overestimate-lucky = 搜索结束：共 { $length }。估计值可能偏大，不过在这个迷宫里恰好是最短的。
done-overestimate-misses = 搜索结束：共 { $length }。估计值偏大，结果比最优路径（{ $least }）多了 { $excess }。
solve-misses-by = 这条路径比最优的多了 { $excess }：最小代价是 { $least }

## Dijkstra's algorithm

help-solver-dijkstra = Dijkstra 算法，累计代价最小的先出队：代价最小
promise-dijkstra = 能求出一条代价最小的路径。格子按累计代价从小到大依次访问，所以后找到的路代价不会更小。每步代价都相同时，它和 bfs 一样。
code-visit-least-depth = 深度最小的出队
step-queue-at-depth = 向{ $dir }看：{ $cell } 还没到过，让它入队，深度为 { $depth }。
step-visit-least-depth = { $cell } 出队：它的深度 { $depth } 在队列中最小，不会再变了。
cost-code-visit-least = 代价最小的出队
cost-step-queue-at-cost = 向{ $dir }看：{ $cell } 还没到过，让它入队，代价为 { $depth }。
cost-step-visit-least = { $cell } 出队：它的代价 { $depth } 在队列中最小，不会再变了。

## Iterative deepening A*

help-solver-idastar = 迭代加深 A*，在逐轮提高的阈值内回溯：代价最小，占用内存少
promise-idastar = 能求出一条代价最小的路径，空间上只需要一个栈。累计代价 g 加上剩余距离 h 一超过阈值就回溯；一轮搜完，提高阈值，从头再来。时间可能是指数级的。
code-raise-bound = 循环: 提高阈值, explore(入口)
code-if-within-bound = if 可走且 g+h <= 阈值:
step-first-bound = 调用 explore{ $cell }。代价 g + 距离 h 不能超过阈值，初始阈值是入口的 h，即 { $bound }。
step-raise-bound = 阈值之内没有出口。把阈值提高到 { $bound }，即上一轮超过阈值的最小 g + h，再次调用 explore{ $cell }。
step-push-within-bound = 向{ $dir }走：g { $depth } + h { $distance } = { $sum }，没超过阈值 { $bound }，调用 explore{ $cell }。
stack-bound-title = { $size ->
    [0] { stack-title }
   *[other] { stack-title }，阈值 { $bound }
}
step-return-briefly = 取消标记，{ $back }。
refused-too-far = { $sides }的 g + h 超过 { $bound }
done-within-bound = { $rounds ->
    [1] 搜索结束：在第一个阈值之内就到了出口，所以最少要 { $length }。
   *[other] 搜索结束，共 { $rounds } 轮：更低的阈值都到不了出口，所以最少要 { $length }。
}

## Bidirectional search

help-solver-bidirectional = 双向广度优先搜索：步数最少
promise-bidirectional = 能求出步数最少的路径。从入口正向搜索，从出口反向搜索，轮流各扩展一层，在中途相遇。两边各搜一小片，访问的格子往往比单向搜索少。
code-queue-both-ends = 入口和各出口入队
code-while-both-wait = while 两侧都还有格子:
code-report-meeting = if 两侧相遇: 输出路径，结束
code-each-neighbour = for 每个邻格:
step-wave-begins = { $wave ->
    [goals] 出口 { $cell } 也入队：反向搜索从这里开始。
   *[start] 入口 { $cell } 入队：正向搜索从这里开始。
}
step-wave-visit = { $wave ->
    [goals] 轮到反向搜索：{ $cell } 出队，深度为 { $depth }。
   *[start] 轮到正向搜索：{ $cell } 出队，深度为 { $depth }。
}
step-wave-touches = 它有一个邻格已被另一侧搜到。
step-waves-meet = 两侧在 { $head } 相遇，两段接起来就是到 { $cell } 的路径：第 { $number } 个解，共 { $length }。

## The wall follower

help-solver-wall = 左手法则，沿墙走：有解也不一定找得到；需要 --moves 4
promise-wall = 出口必须挨着手扶的那堵墙，才能找到路径；没有回路的迷宫总是如此。它不需要标记。走过的路线去掉绕圈的部分，就是它的路径。
needs-wall = wall 需要 --moves 4：换成别的走法，就没法扶着墙走了
stack-path-title = 路径：{ $size } 格
code-hand-on-wall = 左手扶墙
code-until-goal = 重复，到出口则输出路径:
code-face-first-open = 转向第一个可通的方向:
code-turns = 左、前、右、后
code-stop-at-repeat = if 这一步走过: 结束
code-if-on-path = if 那一格已在路径上:
code-cut-loop = 把路径截到那一格
code-else-add = else 把它加入路径
step-hand-ready = 准备从 { $cell } 出发，左手始终扶着墙。
step-hand-start = 路径从 { $cell } 开始。先用左手去找墙。
step-hand-left = 墙拐弯了，跟着它转过去。
step-hand-ahead = 墙还在手边，继续直走。
step-hand-right = 前面也是墙，只好右转。
step-hand-back = 死胡同，掉头。
step-hand-seeking = 还摸不到墙，继续直走。
step-hand-add = 向{ $dir }走，把 { $cell } 加入路径。
step-hand-cut = 向{ $dir }是 { $to }，它已在路径上：把 { $cell } 移出路径。
done-gives-up = 搜索结束：沿墙走了一整圈，没有遇到出口。到底有没有解，它无法判断。
done-gives-up-wrongly = 搜索结束：沿墙走了一整圈，没有遇到出口。其实有一个 { $length }的解，只是不挨着那堵墙。
caption-done-none-found = 结束 · 没找到解
solve-gives-up = { $solver } 没有找到解，但这个迷宫有解；请试试 --solver bfs

## Jump point search

help-solver-jps = 跳点搜索：代价最小；需要 --moves octile，且格子不带代价
promise-jps = 能求出一条代价最小的路径。它是 A* 的改进：沿直线一直向前跳，跳到最优路径可能拐弯的格子（跳点）才停。在开阔地上，入队的格子非常少。
needs-jps = jps 需要 --moves octile，且迷宫不带代价：各格代价相同，才能跳着搜索
code-each-jump = 朝每个有用的方向跳:
code-if-jump-lands = if 有跳点且 代价 < 标记:
code-push-jump-point = 跳点入队
step-jump = 向{ $dir }跳到 { $cell }，最优路径可能在这里拐弯或结束。让它入队，代价 { $depth } + 距离 { $distance } = { $sum }。
step-jump-again = 向{ $dir }跳到 { $cell }：代价 { $depth } 小于它的标记 { $mark }，让它重新入队。
step-no-jump-point = 哪个方向都没有新的跳点。
step-jump-points-to-push = 它有 { $ways } 个跳点要入队。

title-swamp = 沼泽
title-cup = 口袋阵
title-island = 孤岛
title-field = 开阔地
menu-swamp = 步数最少的路要穿过沼泽，代价是 43。看 dijkstra 怎样绕过去，代价只要 15。
menu-cup = 袋口正对着入口。greedy 一头扎进去，把里面搜了个遍，才绕远路出来。
menu-island = 出口在一座由墙围成的孤岛上。扶着外墙走上一整圈，也到不了那里。
menu-field = 在开阔地上，大多数格子都不必考虑。跳点搜索只在路径可能拐弯的地方停下。

solver-with-pruning = { $solver }（剪枝）
solver-with-ties = { $solver }（允许相等）
solver-with-mistake = { $solver }（错误 { $mistake }）
language-pseudo = 伪代码
language-c = C
language-python = Python
language-java = Java

## One call on the stack, and what it is doing. Keep each phrase within 16 columns.

frame-call = explore{ $cell }
frame-went = 已向{ $dir }走
frame-next = 将向{ $dir }走
frame-goal = 到达出口
frame-begins = 刚调用
frame-returns = 即将返回

## The mistakes

help-mistake = 演示典型错误：运行写错了一行的算法，不必再指定 --solver
help-mistake-no-unmark = backtrack：返回时不取消标记
help-mistake-no-overwrite = marks：有标记就不再进入
help-mistake-start-unmarked = backtrack：没标记入口
help-mistake-no-mark = backtrack：完全不做标记
help-mistake-no-pop = backtrack：死胡同留在路径里
help-mistake-stop-at-first = backtrack：找到一个解就停
help-mistake-past-goal = backtrack：到了出口还往前走
help-mistake-direction-left-out = backtrack：漏一个方向
promise-no-unmark = 典型错误：调用返回后，标记没有取消。于是先到达某格的路挡住了其他所有的路，有些解就漏掉了。
promise-no-overwrite = 典型错误：标记从不更新。于是先走的远路挡住了后来的近路。
promise-start-unmarked = 典型错误：第一次调用没有做标记。于是路径可能再次经过入口。
promise-no-mark = 典型错误：完全不做标记。搜索在两个格子之间来回走，直到栈溢出。
promise-no-pop = 典型错误：调用返回后，格子还留在路径里。搜索本身没错，但输出的路径里混进了所有走过的格子。
promise-stop-at-first = 典型错误：找到第一个解就停止，其余的解都漏掉了。
promise-past-goal = 典型错误：到了出口，调用却不返回。这会白费工夫；有多个出口时，还会输出穿过出口的路径。
promise-direction-left-out = 典型错误：循环漏了最后一个方向，凡是要朝那个方向走的解都漏掉了。
mistake-needs-solver = --mistake { $mistake } 是 { $needed } 中的错误，与 { $solver } 无关。请去掉 --solver
mistake-with-variant = --mistake { $mistake } 不能与 --{ $flag } 同时使用：两者都是在原算法上改一行
mistake-finds-none = 有了这个错误，算法一个解也找不到
mistake-overflow = 栈溢出：没有做标记，递归层数超过了路径长度的上限

code-no-unmark = （没有取消标记）
code-start-unmarked = 加入路径；除入口外都标记
code-no-mark = 加入路径（没有标记）
code-no-pop = （没有移出路径）
code-else-fewer-ways = { code-else-each-way }

step-push-start-unmarked = 在入口调用 explore{ $cell }。入口没有标记，所以路径可能绕回来。
step-push-unmarked = 向{ $dir }走：调用 explore{ $cell }。没有标记，也就不知道是否来过。
step-return-stale = 标记没有取消，错就错在这里；{ $back }。
step-return-unpopped = 它还留在路径里，错就错在这里；{ $back }。
step-solution-with-dead-ends = 到达出口 { $cell }。第 { $number } 个解本来只有 { $length }，它却把进入过的格子全都输出了。
refused-stale = { $sides }有残留的标记

parting-no-unmark = 分歧在这里：{ $cell } 并不在路径上，残留的标记却挡住了搜索。
parting-no-overwrite = 分歧在这里：这条路的深度只有 { $depth }，{ $cell } 却还留着旧标记 { $mark }。
parting-unmarked = 分歧在这里：{ $cell } 没有标记，路径随时可能绕回来。
parting-no-pop = 分歧在这里：搜索已经从 { $cell } 退回，它却还留在要输出的路径里。
parting-stop-at-first = 分歧在这里：正确的算法从 { $cell } 返回，继续找别的解；错误的却停下了。
parting-past-goal = 分歧在这里：路径应该到出口 { $cell } 为止，错误的算法却继续往前走。
parting-direction-left-out = 分歧在这里：正确的算法接着走到 { $cell }，错误的却从不试探这个方向。
lost-nothing = 好在那个方向恰好没有解。
lost-unknown = 那个方向如果有解，就都漏掉了。
lost-solutions = { $solutions ->
    [1] 因此漏掉了 { $solutions } 个解，长 { $length }。
   *[other] 因此漏掉了 { $solutions } 个解，其中最好的是 { $length }。
}
lost-at-least = 因此至少漏掉了 { $solutions } 个解。

score-overflow = 栈溢出：栈里有 { $calls } 层调用，比可走的格子还多。不做标记，就会永远来回走下去。
score-none = 搜索结束：没有找到解。
score-found = 搜索结束：找到了 { $found } 个解。
score-found-of = 搜索结束：{ $total } 个解中找到了 { $found } 个。
score-too-many = 搜索结束：输出了 { $found } 条路径，实际只有 { $total } 条。
score-with-dead-ends = 搜索结束：搜索过程没错，但它把进入过的格子全都输出了，连死胡同也在内。
score-length = 搜索结束：求得的路径长 { $length }。
score-longer = 搜索结束：求得的路径长 { $length }，而最短的只要 { $shortest }。
score-lucky = 搜索结束：求得的路径长 { $length }，在这个迷宫里恰好仍是最短的。

## Moves

maze-up-left = 左上
maze-up-right = 右上
maze-down-left = 左下
maze-down-right = 右下
maze-not-an-order = 试探顺序由 u（上）、d（下）、l（左）、r（右）各写一次组成，例如 udlr；其他走法可写成 u,ur,r,dr,d,dl,l,ul 或 dr
help-moves-4 = 上、下、左、右
help-moves-8 = 八个方向，可通即可走；每步长度都是 1
help-moves-octile = 八个方向，但不能擦着墙角斜走；斜走一步的长度是 1.414
help-moves-down-right = 只能向下或向右
count-too-many-to-list = 允许斜走时只能逐个枚举，而在 { $cap } 内存、约 { $limit }之内没能枚举完；可以多加些墙，或者试试调高 --memory
help-moves = 允许朝哪些方向走；文件中没有说明时为 4
help-generate-moves = 写进文件里的走法

## Costs

help-costs = 数字 1 到 9 表示进入该格的代价；0、负数和 # 是墙
read-not-a-cost = '{ $symbol }' 不是代价；格子的代价是 1 到 9
read-not-a-cost-hint = 请修改它；如果它是墙，请用 --wall 列出所有表示墙的符号
read-cost-off-the-floor = 文件末尾给 { $row },{ $col } 指定了代价，但那一格不是通道
read-bad-footer = 文件末尾的说明行可以是 "digits are costs"、"cost 5 at 行,列"，或者 "moves" 后跟 4、8、octile 或 down-right
obstacle-other-costs = 这个文件无法表示这些代价。
obstacle-other-moves = 再次读入这个文件时，走法会不一样。
write-needs-flags = 文件本身无法说明该怎样读：读取时请加上 { $flags }
write-costs-lose-ends = 代价矩阵无法记下这样的出入口：读取时请加上 { $flags }
write-png-loses-costs = 图片无法保存代价，代价已丢失

help-solve-scenarios = 对 Moving AI 场景文件的每一行，按 octile 走法输出最小代价
scenario-needs-octile = 场景总是按 octile 走法求解，请去掉 --moves
scenario-has-costs = 场景用跳点搜索求解，而跳点搜索不支持代价
scenario-too-few-fields = 每行应有 9 个字段（分组、地图、宽、高、入口的 x 和 y、出口的 x 和 y、长度），这一行却有 { $fields } 个
scenario-not-a-number = 这里应是非负整数
scenario-not-a-length = 这里应是一个数，即路径的长度
scenario-other-size = 这一行对应的地图尺寸不符；当前地图宽 { $width }、高 { $height }
scenario-outside = x { $x }、y { $y } 在地图之外；地图宽 { $width }、高 { $height }

flag-order-of-other-moves = --order { $order } 与 --moves { $moves } 不符：每个方向应恰好写一次，例如 { $usual }
flag-try-solver = { $refusal }：请试试 --solver { $solver }
solve-none-cheapest = { $solver } 没有找到代价最小的解：最小代价是 { $cost }
length-and-cost = { length-in-moves }（代价 { $cost }）
measure-cost = 代价 { $cost }
caption-done-and-cost = 结束 · 最优 { length-and-cost }
code-directions = { $number } 个方向
refused-corner = { $sides }被墙角挡住
done-fewest = 搜索结束：共 { $length }，没有步数更少的路径了。这个算法不考虑代价。
done-fewest-misses = 搜索结束：共 { $length }，没有步数更少的路径了。但这个算法不考虑代价，最小代价其实是 { $least }。
done-first-costs-more = 搜索结束：找到第一个解就停止，共 { $length }，错过了代价只有 { $least } 的解。

## In place of the messages that speak of depth, where marks hold costs

cost-code-explore = explore(格子, 代价):
cost-code-mark-cell = 在格子里记下代价
cost-code-mark = 记下它的代价，作为标记
cost-code-if-less = if 可通且 代价+本步 < 标记:
cost-code-if-no-more = if 可通且 代价+本步 <= 标记:
cost-code-call = explore(邻格, 代价+本步)
cost-code-visit-least-sum = 代价+距离 最小的出队
cost-entry = { $cell } 代价 { $depth }
cost-entry-in-words-sum = { $cell } 代价 { $depth } + 距离 { $distance } = { $sum }
cost-step-push-again = 向{ $dir }走：代价 { $depth } 小于那里的标记 { $mark }，所以调用 explore{ $cell }。
cost-step-push-tie = 向{ $dir }走：代价 { $depth } 等于那里的标记，所以也调用 explore{ $cell }。
cost-step-mark = 把 { $cell } 标记为 { $depth }，也就是走到这里的累计代价。
cost-step-mark-again = 再次把 { $cell } 标记为 { $depth }：这条路的代价一样小。
cost-step-mark-overwrite = 这条路代价更小，所以把 { $cell } 的标记从 { $mark } 更新为 { $depth }。
cost-step-mark-queued = 在 { $cell } 记下代价 { $depth }，以免它经代价更大的路重复入队。
cost-step-queue-at-sum = 向{ $dir }看：{ $cell } 还没到过，让它入队，代价 { $depth } + 距离 { $distance } = { $sum }。
cost-step-queue-again = 向{ $dir }看：代价 { $depth } 小于 { $cell } 的标记 { $mark }，让它重新入队。
cost-step-visit-least-sum = { $cell } 出队：它的代价 { $depth } + 距离 { $distance } = { $sum }，在队列中最小。
cost-step-return = 保留标记，以挡住代价更大的路；出栈，{ $back }。
cost-refused = { $number ->
    [1] 代价 { $depth } 不小于{ $sides }的标记 { $mark }
   *[other] 这条路的代价不小于{ $sides }的标记
}
cost-parting-no-overwrite = 分歧在这里：这条路的代价只有 { $depth }，{ $cell } 却还留着旧标记 { $mark }。
cost-promise-marks = 能求出一条代价最小的路径。标记一直保留，但遇到更小的代价就更新，所以先走的路不会挡住更好的路。同一个格子可能进入非常多次。
cost-promise-marks-ties = 能求出一条代价最小的路径；代价相等时也进入，所以会走遍所有代价同样小的路径。在空房间里，时间是指数级的。
cost-promise-astar = 能求出一条代价最小的路径。累计代价与剩余距离的估计值（不考虑墙和代价）之和最小的先出队。估计值从不偏大。

### The screen

legend-wall = 墙
legend-head = 当前
legend-next = 下一步
legend-later = 待试
legend-refused = 不通
legend-tried = 已试
legend-freed = 已取消标记
legend-reached-by = 来路

sign-head = 当前位置
sign-path = 从入口到当前位置的路径
sign-next = 下一步要走的方向
sign-later = 可以走，留待以后试探
sign-refused = 走不通的方向
sign-freed = 标记已取消，可以再次经过
sign-depth-mark = 已标记：格子上的数是深度
sign-queued = 在队列中等待
sign-trapped = 从这里到不了出口

legend-terrain = 代价
legend-cost = 累计代价
legend-estimate = g 已走，h 估计，f = g + h
screen-legend-cheapest = 代价最小的路径

top-with-moves-8 = { $details } · 八方向
top-with-moves-octile = { $details } · octile
top-with-moves-down-right = { $details } · 只向下、向右
command-moves-4 = 走法：四方向
command-moves-8 = 走法：八方向
command-moves-octile = 走法：octile，斜走一步更长
command-moves-down-right = 走法：只向下、向右
command-order-in-letters = 试探顺序：{ $letters }

keys-cost = 设定格子的代价；此后画笔和鼠标也用这个代价
keys-cost-range = 设定格子的代价，1 到 9
keys-start-or-goal = 移动入口；增删出口
command-cost = 把代价设为 { $cost }
edit-paints-cost = 鼠标和画笔（{ $pen }）现在涂的是代价 { $cost }。按 { $wall } 改回画墙。

edit-figures-of-cost = 解的个数 { $solutions }，最小代价 { $shortest }
edit-figures-of-cost-no-count = 解的个数算不出来，最小代价 { $shortest }
solutions-row-with-cost = 第 { $number } 个解：{ length-and-cost }
solutions-cheapest = 代价最小
versus-score-and-cost = { versus-score } · 解的代价 { $cost }
counter-best-with-cost = 目前最好的解：{ length-and-cost }
inspect-terrain = 进入的代价为 { $cost }
inspect-estimate = g { $mark } + h { $left } = f { $sum }
inspect-least-cost = 从入口到此的最小代价为 { $distance }

command-heuristic = 启发函数：{ $heuristic }
command-usual-heuristic = 启发函数：按走法自动选择
command-weight = 估计值的权重：{ $weight }
notice-has-no-heuristic = 只有 astar、greedy 和 idastar 用启发函数。按 { $key } 换算法。
notice-has-no-weight = 只有 astar 可以设权重。按 { $key } 换算法。
legend-from-goal = 反向搜索
legend-jump-point = 跳点

## The names of commands

keys-title-cursor = 有光标时：查看、编辑、放置出入口
keys-step-forward = 单步前进
keys-step-back = 单步后退
keys-next-solution = 下一个解
keys-previous-solution = 上一个解
keys-list-solutions = 列出已找到的解
keys-home = 回到开头
keys-end = 运行到结束
keys-faster = 加快播放
keys-slower = 减慢播放
keys-counters = 运行数据、速度和剩余时间
keys-next-solver = 下一个算法
keys-previous-solver = 上一个算法
keys-next-order = 下一种试探顺序
keys-previous-order = 上一种试探顺序
keys-next-fork = 下一个岔路口
keys-previous-fork = 上一个岔路口
keys-next-dead-end = 下一个死胡同
keys-previous-dead-end = 上一个死胡同
keys-next-better = 下一个更短的解
keys-previous-better = 回到目前最好的解
keys-over = 逐过程：一次执行完整个调用
keys-back-over = 逐过程后退：退到这个调用之前
keys-out = 跳出：运行到本次调用返回
keys-back-out = 退回本次调用的开头
keys-next-breakpoint = 下一个断点
keys-previous-breakpoint = 上一个断点
keys-breakpoint = 设置或取消断点
keys-clear-breakpoints = 清除所有断点
keys-row-below = 在下方插入一行
keys-row-above = 在上方插入一行
keys-column-right = 在右侧插入一列
keys-column-left = 在左侧插入一列
keys-remove-row = 删除本行
keys-remove-column = 删除本列
keys-add = 插入一行、一列
keys-undo-or-redo = 撤销、重做
keys-stop-editing = 回去观看搜索
keys-zoom-in = 放大
keys-zoom-out = 缩小
keys-pan-left = 视野左移
keys-pan-down = 视野下移
keys-pan-up = 视野上移
keys-pan-right = 视野右移
keys-role-wall = 它是墙
keys-role-floor = 它是通道
keys-role-start = 它是入口
keys-role-goal = 它是出口
keys-commands = 按名称查找全部命令
mouse-timeline-help = 在时间轴上拖动，可前进或后退
command-solver = 算法：{ $solver ->
    [backtrack] backtrack（回溯法求所有解）
    [marks] marks（回溯法求最短路径）
    [dfs] dfs（深度优先搜索）
    [bfs] bfs（广度优先搜索）
    [astar] astar（A* 算法）
    [greedy] greedy（贪心搜索）
    [dijkstra] dijkstra（迪杰斯特拉算法）
    [idastar] idastar（迭代加深 A*）
    [bidirectional] bidirectional（双向广度优先搜索）
    [wall] wall（左手法则）
    [jps] jps（跳点搜索）
   *[other] { $solver }
}
command-compare = 与 { $solver } 对比
command-language = 代码语言：{ $language }
command-order = 试探顺序：{ $words }（{ $letters }）
hint-commands = 命令
help-watch-code = 屏幕上的代码用哪种语言

help-page-title = 帮助
help-page-title-keys = 帮助 · 按 { $key } 看图例
help-page-title-signs = 帮助 · 按 { $key } 看按键
help-page-keys = 按键
help-page-signs = 迷宫中的符号
help-page-timeline = 时间轴上的符号（时间轴可以单击、拖动）
commands-title = 命令
chooser-title = { $title }（{ $matching }）
chooser-advice = 输入中文或英文关键词查找
chooser-no-match = 没有匹配的项。
solutions-title = 已找到的解
solutions-none = 还没有找到解。
solutions-row = 第 { $number } 个解：{ $moves } 步
solutions-shortest = 最短

title-all-paths = 所有路径
title-shortest = 最短路径
title-tree = 没有回路
title-loops = 四个回路
title-open-room = 空房间
title-several-goals = 多个出口
title-no-solution = 无路可通
title-trap = 陷阱
title-detour = 绕远路
title-large = 大迷宫

top-solver-and-order = { $solver } · 顺序：{ $order }
top-size-and-cursor = { $rows }×{ $cols } · 光标 { $cell }
top-cursor = 光标 { $cell }

## The code, the stack and the tree. Side by side, a title has 15 columns.

code-only-pseudo = { $solver } 没有 { $language } 版本，所以显示伪代码。
code-needs-one-solver = 只运行一个算法时才显示代码：按 { $key } 退出对比。
stack-title = 栈：{ $size } 层调用
stack-queue-title = 队列：{ $size } 格
stack-running = 正在执行
stack-first-in-line = 队头
stack-more = 还有 { $more } 个
tree-start = 入口
tree-fork = { $dir }：岔路口 { $cell }
tree-head = { $dir }：当前在 { $cell }
tree-dead-end = { $dir }：死胡同 { $cell }
tree-pruned = { $dir }：剪枝 { $cell }
tree-solution = { $dir }：出口，共 { $moves } 步

timeline-steps = 共 { $steps } 个步骤
timeline-first-steps = 前 { $steps } 个步骤
timeline-solution-order = 按解的顺序
timeline-time-left = 至少 { $time }
timeline-present = 当前
timeline-solution = 解
timeline-breakpoint = 断点

versus-with-order = { $solver }：{ $order }
versus-finished = { $solver }，结束于步骤 { $step }
versus-explained = 按 { $switch } 选择一侧，按 { $solver } 更换该侧的算法，按 { $back } 退出对比。
versus-score = 进入 { $entered } 格
versus-score-and-moves = { versus-score } · 路径 { $moves } 步

counters-title = 运行数据
counter-solver = { $solver }，步骤 { $step }
counter-entered = 进入过的格子数：{ $cells }
counter-deepest = 栈的最大深度：{ $cells }
counter-fullest = 队列的最大长度：{ $cells }
counter-best = 目前的最少步数：{ $moves }
counter-measured = 上次全速运行时每秒的步骤数：{ $rate }
counter-progress = 求解进度：{ $percent }（共 { $total } 个）
counter-time-left = 按当前速度，至少还要 { $time }
counter-no-count = 解的个数算不出来：按 { $key } 查看原因。

## The keys

keys-cursor = 移动光标
keys-go-to-cell = 跳到某个格子
keys-title-watching = 观看
keys-play = 播放或暂停
keys-step = 单步后退、前进
keys-solution = 下一个、上一个解
keys-ends = 跳到开头、结尾
keys-speed = 加快、减慢
keys-go-to = 跳到某个步骤或某个解
keys-random = 随机看一个解
keys-pause-at-solutions = 找到解时是否暂停
keys-edit = 编辑迷宫
keys-title-solvers = 算法
keys-prune = 剪枝（用于 backtrack）
keys-ties = 允许深度相等（用于 marks）
keys-versus = 对比两个算法，或退出对比
keys-about = 本算法的特点和复杂度
keys-title-debugging = 调试
keys-inspect = 查看格子
keys-tree = 搜索树
keys-next-pane = 切到下一个窗格或另一侧
keys-select = 在该窗格中选择
keys-title-editing = 编辑
keys-wall = 砌墙或拆墙
keys-pen = 画笔：边移动边画
keys-start = 把入口放在这里
keys-goal = 在这里增删出口
keys-remove = 删除本行、本列
keys-clear = 清除所有的墙
keys-undo = 撤销
keys-redo = 重做
keys-save-as = 另存为
keys-title-looking = 视图
keys-zoom = 放大、缩小
keys-whole = 显示整个迷宫，或恢复
keys-follow = 视野重新跟随搜索
keys-heat = 所有解的热力图
keys-digits = 完整显示解的个数
keys-count = 用更多内存和时间统计解的个数
keys-panes = 隐藏或显示代码和栈
keys-palette = 切换深色、浅色主题
keys-title-files = 文件
keys-save = 保存
keys-picture = 把当前画面存为图片
keys-read-again = 换一种方式读取文件
keys-generate = 生成迷宫
keys-menu = 迷宫菜单
keys-title-menu = 选择迷宫
keys-choose = 选择
keys-open = 打开
keys-title-symbols = 指定符号的含义
keys-choose-symbol = 选择符号
keys-change-role = 更改它的含义
keys-place-ends = 放置出入口
keys-go-on = 继续
keys-title-ends = 放置出入口
keys-back-to-symbols = 回去指定符号的含义
keys-place-or-open = 放置入口或出口，或打开
keys-title-generator = 生成
keys-choose-setting = 选择一项设置
keys-change-setting = 更改，或直接输入
keys-make = 生成迷宫
keys-title-anywhere = 通用
keys-escape = 取消、关闭、返回
keys-help = 帮助
keys-quit = 退出
keys-suspend = 挂起
keys-redraw = 刷新屏幕
keys-title-mouse = 鼠标
keys-manual-columns = | 按键 | 作用 |
mouse-click = 单击
mouse-click-help = 查看格子；选中一行
mouse-right = 右键单击
mouse-right-help = 设置断点
mouse-wheel = 滚轮
mouse-wheel-help = 移动视野；按住 Ctrl 则缩放
mouse-drag = 拖动
mouse-drag-help = 移动视野；编辑时可涂画，或移动出入口

## The menu

menu-all-paths = 求所有路径的经典例题。回溯法能找到八条，最后一条最短。
menu-shortest = 用深度做标记的经典例题。深度更小就更新标记：先找到 17 步的路，再找到 13 步的。
menu-tree = 没有回路，解就只有一个，每个格子也只进入一次。
menu-loops = 每个回路有两种走法，四个回路串在一起，就有十六个解。
menu-open-room = 没有墙，反而最难搜。8×8 的空房间有 789,360,053,252 个解；按 { $random } 随机看一个。
menu-several-goals = 路径碰到第一个出口就结束，所以一个出口可能挡住另一个。
menu-no-solution = 要断定无路可通，回溯法得把每条路都试一遍。
menu-trap = 走过的路堵住了房门，搜索却还要试遍房里的每条路。按 { $next } 跳出，按 { $prune } 剪枝。
menu-detour = 朝着出口走未必明智：greedy 绕了远路，astar 却不会。
menu-large = 一屏放不下，视野会跟着搜索走。按 { $zoom_in }、{ $zoom_out } 缩放，按 { $whole } 看全貌。
menu-title = 迷宫
menu-subtitle = 看懂回溯法
menu-new-name = 新建迷宫
menu-new = 用键盘或鼠标自己画一个。要打开文件，请运行 maze-tui 文件名。
menu-generate-name = 生成迷宫

## The footer: each word follows its key

hint-back = 返回
hint-breakpoint = 断点
hint-cancel = 取消
hint-change = 更改
hint-change-role = 更改含义
hint-choose = 选择
hint-close = 关闭
hint-edit = 编辑
hint-ends = 出入口
hint-go-on = 继续
hint-goal = 出口
hint-help = 帮助
hint-make = 生成
hint-move = 移动
hint-next-pane = 下一窗格
hint-next-solution = 下一个解
hint-open = 打开
hint-pause = 暂停
hint-play = 播放
hint-quit = 退出
hint-save = 保存
hint-scroll = 滚动
hint-set = 设置
hint-start = 入口
hint-step = 单步
hint-symbols = 符号
hint-undo = 撤销
hint-wall = 墙
hint-watch = 观看

top-playing = 播放中
top-paused = 已暂停
top-done = 已结束
top-editing = 编辑中
top-side-by-side = 对比
top-replay = 回放 { $name }
position-step = 步骤 { $step }
position-solution = 步骤 { $step } · 解 { $number }
position-solution-of = 步骤 { $step } · 解 { $number }/{ $total }

screen-legend-reachable = 可到达
screen-legend-shortest = 最短路径
screen-legend-right-way = 正确的走法
screen-legend-on-none = 没有解经过
screen-legend-on-all = 必经

tree-title = 搜索树
tree-empty = 开始搜索后，树才会长出来。
tree-of-queue = 这个算法用的是队列，没有递归，也就没有树可画。
tree-needs-one-solver = 只运行一个算法时才显示搜索树：按 { $key } 退出对比。
tree-needs-room = 终端窗口太小，放不下搜索树。

screen-very-many-years = 1e{ $power } 年

verdict-title = 评判
verdict-right = 正确。
verdict-wrong = 错误。可以单步后退，看看是怎么走到这里的。

versus-left-behind = { $solver }，已落后
versus-has-leapt = 这一侧已经跳到前面去了。按 { $key } 让两侧重新同步。

## Remarks under the maze

screen-sentence = { $text }。
remark-no-solution = 无解：从入口只能到达阴影中的 { $cells } 个格子。
remark-trap = 被困住了：从阴影中的 { $cells } 个格子都到不了出口。
remark-large-trap = 被困住了：从阴影中的 { $cells } 个格子都到不了出口。按 { $next } 跳出，按 { $prune } 剪枝。
remark-panned = 视野已固定；按 { $key } 重新跟随搜索。
heat-explained = 经过每个格子的解占全部解的百分比。按 { $key } 返回。
heat-refused = 无法画出热力图。{ $why }
working-stepping = { $percent ->
    [unknown] 正在运行，按 { $key } 取消。
   *[other] 正在运行（{ $percent }%），按 { $key } 取消。
}
working-leaping = { $percent ->
    [unknown] 正在查找指定的解，按 { $key } 取消。
   *[other] 正在查找指定的解（{ $percent }%），按 { $key } 取消。
}
working-counting = 正在计数（{ $percent }%），按 { $key } 取消。
working-heat = 正在计算热力图（{ $percent }%），按 { $key } 取消。

notice-cancelled = 已取消。
notice-speed = 每秒 { $steps } 个步骤。
notice-fastest = 全速运行。
notice-pauses = 每找到一个解就暂停。
notice-no-pauses = 找到解时不暂停。
notice-cannot-prune = 只有 backtrack 可以剪枝；按 { $key } 换算法。
notice-has-no-ties = 只有 marks 可以允许深度相等；按 { $key } 换算法。
random-needs-backtrack = 只有 backtrack 能跳到任意一个解；按 { $key } 换算法。
random-needs-count = 要等概率地抽取，得先知道解的个数，可是算不出来；按 { $key } 查看原因。
step-no-frames = 用队列的算法没有递归调用，不能逐过程执行或跳出。
step-none-shorter = 没有更短的解了。
breakpoint-set = 播放到 { $cell } 入栈或入队时会停下；按 { $key } 直接运行到那里。
breakpoint-removed = 已取消 { $cell } 的断点。
breakpoint-on-wall = { $cell } 是墙，搜索永远到不了那里。
breakpoints-none = 还没有断点：按 { $key } 或单击右键可以设置。
breakpoints-cleared = 已清除所有断点。

seek-search-ends = 搜索到步骤 { $step } 就结束了。
seek-last-solution = 最后一个解是第 { $number } 个。
seek-no-such-solution = 没有这个编号的解。
seek-counted-from-one = 解的编号从 1 开始。
seek-no-solution = 这个迷宫无解。
seek-no-breakpoint-ahead = 此后没有遇到断点。
seek-no-breakpoint-behind = 此前没有经过断点。
seek-no-better-ahead = 此后没有更好的解。
seek-no-better-behind = 此前没有更好的解。
seek-no-fork-ahead = 此后没有岔路口。
seek-no-fork-behind = 此前没有岔路口。
seek-no-dead-end-ahead = 此后没有死胡同。
seek-no-dead-end-behind = 此前没有死胡同。

inspect-wall = { $cell } 是墙。
inspect-cell = { $cell }：{ $facts }。
inspect-separator = ，
inspect-start = 入口
inspect-goal = 出口
inspect-no-mark = 未标记
inspect-mark = 标记为 { $mark }
inspect-distance = 实际距离 { $distance }
inspect-cut-off = 与入口不连通
inspect-in-queue = 在队列中
inspect-not-in-queue = 不在队列中
inspect-on-stack = 在栈中
inspect-not-on-stack = 不在栈中
inspect-on-none = 没有解经过
inspect-on-all = 每个解都经过
inspect-on-some = { $percent }% 的解经过
inspect-breakpoint = 有断点

count-title = 解的个数
count-total =
    解的个数（{ $digits } 位数）：
    { $total }
count-latest =
    刚找到的解的编号：
    { $number }
count-refused = { $why }后台计数只用少量的内存和时间；按 { $key } 放宽限制再试。
count-not-ready = 还在统计解的个数。
count-is-ready = 解的个数算出来了；按 { $key } 查看完整的数字。

edit-figures = 解的个数 { $solutions }，最少步数 { $shortest }
edit-figures-no-count = 解的个数算不出来，最少步数 { $shortest }
edit-no-shortest = 无
edit-pen-is-down = 已落笔，移动光标就会画；按 { $key } 抬笔。
edit-nothing-to-undo = 没有可撤销的操作。
edit-nothing-to-redo = 没有可重做的操作。

page-part = { $title }，第 { $first }-{ $last } 行，共 { $lines } 行
prompt-go-to-title = 跳转
prompt-go-to = 输入步骤号，如 1234；或解的编号，如 #12
prompt-go-to-needs-number = 请输入步骤号，或者 # 加解的编号。
prompt-cell = 输入格子的位置：行,列
prompt-cell-xy = 输入格子的位置：列,行
prompt-cell-outside = 这个位置在 { $rows }×{ $cols } 的迷宫之外。
prompt-cell-needs-numbers = 请输入两个数，中间用逗号隔开。
prompt-needs-name = 请输入文件名。

generator-algorithm = 算法
generator-size = 大小
generator-loops = 回路
generator-seed = 种子
generator-bad-loops = 回路比例应在 0 到 1 之间，例如 0.1。
generator-bad-seed = 随机种子应是整数。
generator-working = 正在生成（{ $percent }%）
generator-made = 由 { $algorithm } 生成，回路比例 { $loops }，随机种子 { $seed }。

answer-yes = 是
answer-quit = 退出
answer-stay = 取消
answer-save = 保存
answer-discard = 不保存
answer-replace = 覆盖
answer-keep = 保留
answer-keep-them = 保留
answer-another-name = 换个名字
answer-recover = 恢复
answer-not-now = 以后再说
answer-delete = 删除

file-standard-input = 标准输入
file-new-maze = 新迷宫
file-guesses = 以下是推测，如果不对请按 { $key }。{ $guesses }
file-was-not-read = 这个迷宫不是从文件读入的。
missing-title = 新迷宫
missing-offer = { $name } 不存在。要新画一个迷宫吗？

screen-reading-title = 符号
screen-reading-subtitle = 怎样读取
screen-reading-busy = 正在读取
screen-reading-space = 空格
screen-reading-wall = 墙
screen-reading-floor = 通道
screen-reading-start = 入口
screen-reading-goal = 出口
screen-reading-symbols-then-open = 请指定每个符号的含义。按 { $accept } 照图中所示打开迷宫，按 { $switch } 去移动出入口。
screen-reading-symbols-then-ends = 请指定每个符号的含义，然后按 { $accept } 去放置出入口。
screen-reading-place-start = 放置入口：把光标移过去，按 { $start } 或 { $accept }；也可以直接单击。
screen-reading-place-goal = 放置出口：把光标移过去，按 { $goal } 或 { $accept }；也可以直接单击。
screen-reading-ready = 按 { $accept } 打开迷宫。按 { $start } 移动入口，按 { $goal } 增删出口。
screen-reading-cursor = 光标在 { $cell }。
screen-reading-too-many = 这个符号有 { $cells } 格，太多了，不能作为起点或终点。请按 { $key } 放置起点和终点。
screen-reading-on-wall = 那里是墙。按 { $key } 回去修改符号的含义。
screen-reading-flags = 下次要这样读取，可以加上：{ $flags }

screen-save-saved = 已保存 { $name }。
screen-save-no-changes = 没有需要保存的修改。
screen-save-unsaved-title = 修改尚未保存
screen-save-unsaved = 要保存对 { $name } 的修改吗？
screen-save-changed-title = 文件已被改动
screen-save-changed = 打开之后，磁盘上的 { $name } 又被改动过。现在保存，那些改动就会丢失。要覆盖吗？
screen-save-exists-title = 覆盖
screen-save-exists = { $path } 已存在。要覆盖吗？
screen-save-as-title = 另存为
screen-save-as-native = 请输入文件名。迷宫将保存为文本文件。
screen-save-no-file = 这个迷宫还没有对应的文件。
screen-save-keeps-file = 原文件保持不变。请为新的文本文件起个名字。
screen-save-needs-name = 没有保存。{ $why }请为新的文本文件起个名字。
screen-save-failed = 没有保存。{ $why }修改都还在，请换个文件名或文件夹再试。
screen-picture-title = 保存图片
screen-picture-name = 请输入以 .svg 或 .png 结尾的文件名
screen-picture-bad-name = 文件名必须以 .svg 或 .png 结尾。
screen-picture-failed = 没有保存：{ $cause }。

### Lessons, the quiz and slides

lesson-no-pages = 这一课没有任何页面
lesson-no-maze = 第一页没有迷宫
lesson-bad-maze = 无法读取这个迷宫：{ $cause }
lesson-bad-maze-line = 无法读取这个迷宫的第 { $line } 行：{ $cause }
lesson-clash = 这里的 `{ $key }` 不能与本页的 `{ $other }` 同时使用
lesson-unknown-name = 这里不能用 `{ $name }`
lesson-bad-order = 这个试探顺序与迷宫的走法不符
lesson-no-variant = { $solver } 不支持 `{ $key }`
lesson-bad-marks-from = 标记不能从这个数开始
lesson-hint-marks-from = 请写 0 到 9 之间的数
lesson-bad-weight = 这不是有效的权重
lesson-hint-weight = 请写一个数，例如 weight = 1.5
lesson-hint-other-solver = 请换一个算法，或换一种走法
lesson-no-quiz = { $solver } 没有测验
lesson-bad-step = 这不是有效的步骤号
lesson-step-past-end = 搜索到步骤 { $last } 就结束了
lesson-no-parting = 本页没有能在这个迷宫中表现出来的错误
lesson-solution-zero = 没有第 0 个解
lesson-solution-past-end = 搜索只能找到 { $found } 个解
lesson-point-outside = 这个格子在迷宫之外
lesson-quiz-of-two = 测验只能用一个算法，本页却有两个
lesson-no-choices = 这个问题没有选项
lesson-no-question = 这些选项没有对应的问题
lesson-number-of-choices = 一个问题应有 2 到 { $most } 个选项
lesson-no-right-choice = 这些选项中没有正确答案
lesson-hint-names = 请给出课程文件，或内置课程的名称：{ $names }
lesson-hint-form = 课程文件先写 title = "..."，然后每页写一个 [[page]] 和 text = "..."。文字要放在半角引号里
lesson-hint-maze = 请写 maze = '''...'''，用 # 表示墙，. 表示通道，S 和 E 表示入口和出口；或者写 file = "文件名"，从课程文件所在的文件夹算起
lesson-hint-clash = 请去掉其中一个
lesson-hint-leave-out = 请删去这一行
lesson-hint-values = 可用的名称有 { $names }
lesson-hint-order = 每个方向写一次，例如 order = "{ $usual }"
lesson-hint-step = 请写一个不超过 { $most } 的数，或者 step = "end"；演示典型错误时还可以写 step = "parting"
lesson-hint-solution = 第一个解是 solution = 1
lesson-hint-last-solution = 最后一个解是 solution = { $last }
lesson-hint-point = 先写行，再写列，范围是 [0, 0] 到 [{ $row }, { $col }]
lesson-hint-one-solver = 请在本页指定一个算法，不要带 `versus` 和 `mistake`
lesson-hint-choices = 请写 question = "..." 和 choices = [{"{"} text = "是", right = true {"}"}, {"{"} text = "否", why = "..." {"}"}]

## The quiz. Each question and each reason must fit in 78 columns.

quiz-title = 测验
quiz-ask-move = 从 { $cell } 出发，下一步怎么走？试探顺序是{ $order }。
quiz-ask-move-of-eight = 从 { $cell } 出发，下一步怎么走？试探顺序是 { $order }。
quiz-ask-overwrite = { $cell } 的标记是 { $mark }，走这条路过去应记为 { $new }。要更新吗？
quiz-ask-visit = 下一个出队的是哪个格子？
quiz-right = 上一题答对了。请看下一题。
quiz-no-such-move = 不对：这个迷宫不允许向{ $dir }走。
quiz-outside = 不对：向{ $dir }就越界了。
quiz-wall = 不对：{ $cell } 是墙。
quiz-corner = 不对：斜走到 { $cell } 会擦到墙角。
quiz-on-path = 不对：{ $cell } 已经在路径上了。
quiz-marked = 不对：{ $cell } 已有标记，这个算法不会进入有标记的格子。
quiz-no-better = 不对：{ $new } 不小于 { $cell } 的标记 { $mark }，所以标记不变。
quiz-better = 不对：{ $new } 小于 { $cell } 的标记 { $mark }，所以要更新标记。
quiz-as-good = 不对：{ $new } 等于 { $cell } 的标记，而现在允许相等，所以可以进入。
quiz-tried = 不对：本次调用已经向{ $dir }试探过了。
quiz-tried-or-pruned = 不对：本次调用已经向{ $dir }试探过，或者已把它剪枝。
quiz-too-far = 不对：在 { $cell }，代价加距离会超过阈值 { $bound }。
quiz-later = 不对：按试探顺序，先向{ $first }，后向{ $guessed }。
quiz-way-left = 不对：还没有向{ $dir }试探过。所有方向都试完，调用才返回。
quiz-at-goal = 不对：{ $cell } 是出口。路径到此为止，调用应当返回。
quiz-not-waiting = 不对：{ $cell } 不在队列中。
quiz-younger = 不对：{ $first } 比 { $guessed } 先入队，而队列是先进先出的。
quiz-younger-in-tie = 不对：{ $guessed } 和 { $first } 的值相等，这时先入队的先出队。
quiz-greater = 不对：{ $guessed } 的值是 { $more }，而 { $first } 只有 { $less }。值最小的先出队。
quiz-loses-tie = 不对：{ $guessed } 和 { $first } 的值相等，这时离出口近的先出队。

quiz-score = 答对 { $right } 次，答错 { $wrong } 次。
quiz-no-answers = 测验结束，你没有作答。
quiz-no-errors = 全部正确。
quiz-commonest = { $times ->
    [1] 你错在：{ $advice }
   *[other] 最常犯的错误（{ $times } 次）：{ $advice }
}
slip-wall = 撞墙、越界，或走了不允许的方向。
slip-past-goal = 到了出口还往前走。路径到出口就结束了。
slip-marked = 进入了有标记的格子。走之前要先检查标记。
slip-early-return = 回溯得太早。所有方向都试完，调用才返回。
slip-tried = 同一个方向试了两次。调用会从上次停下的地方接着执行。
slip-order = 弄错了试探顺序。代码只按顺序试，并不知道出口在哪。
slip-overwrite = 弄错了何时更新标记。新的数更小才更新。
slip-bound = 超过了阈值。要先把代价和距离相加，再与阈值比较。
slip-age = 弄错了出队顺序。先入队的先出队。
slip-priority = 弄错了出队顺序。值最小的先出队。

quiz-top = 测验 · 对 { $right } · 错 { $wrong }
quiz-top-done = 测验结束 · 对 { $right } · 错 { $wrong }
quiz-top-frame = { $call }  下一步？
quiz-queue-title = 队列中的格子（未按出队顺序）
quiz-queue-entry = { $entry }  第 { $ticket } 个入队
quiz-impossible = { $solver } 没有测验：只看屏幕，无法推断它的下一步。
quiz-began-again = 刚才的搜索已经结束，所以测验从头开始。
quiz-from-the-start = 迷宫很大，所以测验从起点开始。
quiz-skipped = 已跳到下一个需要判断的地方。
quiz-skipped-to-end = 后面没有需要判断的地方了。
quiz-offer = 按 { $key } 换一个迷宫，专门练习这一点。
quiz-offer-another = 按 { $key } 换一个迷宫。
quiz-practice-title = 练习
quiz-how-to-move = 用方向键作答；如果应当回溯，请按 { $key }。
quiz-how-to-move-diagonally = 用方向键作答，斜走按 { $keys }，回溯按 { $key }。
quiz-how-to-overwrite = 要更新按 { $yes }，不更新按 { $no }；也可以直接走下一步。
quiz-how-to-visit = 用方向键选中后按 { $key }，或者直接单击。
hint-quiz-go = 走
hint-quiz-diagonal = 斜走
hint-quiz-backtrack = 回溯
hint-quiz-answer = 作答
hint-quiz-yes = 是
hint-quiz-no = 否
hint-quiz-skip = 跳过
hint-quiz-end = 成绩
hint-quiz-new-maze = 新迷宫
keys-title-quiz = 测验
keys-quiz = 测验：预测每一个步骤
keys-quiz-go = 回答走向哪个邻格，或在队列中选一个格子
keys-quiz-diagonal = 回答斜走，方位同数字小键盘
keys-quiz-backtrack = 回答：调用返回（回溯）
keys-quiz-yes = 回答：更新标记
keys-quiz-no = 回答：标记不变
keys-quiz-accept = 用选中的格子作答；结束后换一个迷宫
keys-quiz-skip = 跳到下一个需要判断的地方
keys-quiz-end = 查看成绩；再按一次退出测验
quiz-needs-terminal = --quiz 需要在终端中运行
help-watch-quiz = 自己预测每一个步骤，答错时会说明原因

command-mistake = 错误 { $mistake }（{ $about }）
command-no-mistake = 不演示典型错误，只运行正确的代码
keys-parting = 跳到错误算法与正确算法出现分歧的地方
hint-parting = 首次分歧
mistake-invitation = 代码中有一行写错了。按 { $key } 跳到第一次出现分歧的步骤。
mistake-none-chosen = 现在没有演示典型错误。按 { $key }，再输入 mistake 或「错误」来选一个。
mistake-never-shows = 在这个迷宫里，这个错误没有影响：两边的每个步骤都一样。
mistake-not-yet-shown = 至少在前 { $steps } 个步骤里，两边完全一样。
mistake-has-no-variant = 错误的算法已经改了一行，不能再改别的。

lesson-page = 第 { $page } 页，共 { $pages } 页
lesson-page-with-question = { lesson-page } · 按数字键作答
lesson-right = 答对了。{ $why }
lesson-wrong = 不对。{ $why }
lesson-is-over = 本课到此结束。按 { $key } 查看其他课程。
lesson-is-over-with-score = 本课到此结束。{ $tried } 道题中，有 { $right } 道一次就答对了。按 { $key } 查看其他课程。
lesson-at-first-page = 已经是第一页了。
hint-next-page = 下一页
hint-previous-page = 上一页
hint-lessons = 课程
keys-title-lessons = 课程
keys-next-page = 课程的下一页；不在课程中则单步前进
keys-previous-page = 课程的上一页；不在课程中则单步后退
keys-title-answers = 课程中的问题
keys-choice = 回答课程中的问题
menu-lessons-title = 课程
menu-lessons-name = 更多课程
menu-lessons = 为什么要取消标记、最短路径、栈与队列，还有 A*。每课只要几分钟。
menu-mazes-name = 迷宫列表
menu-mazes = 不上课，直接观看搜索，或者自己画一个迷宫。

help-learn = 学习课程：每页几句讲解，配有搜索演示
help-learn-long =
    { help-learn }

    在任何一页都可以单步执行、编辑迷宫，然后接着学。课程就是普通的 TOML 文件，老师可以自己编写：见 docs/teaching.md。
help-learn-examples =
    示例:
      maze-tui learn --list
      maze-tui learn backtracking
      maze-tui learn ./week3.toml
help-learn-lesson = 内置课程的名称，或课程文件。省略时显示内置课程的菜单
help-learn-list = 列出内置课程的名称

help-export-format-html = 单个网页：幻灯片或练习纸
help-export-lesson = 把整节课做成幻灯片：给出内置课程的名称或课程文件。这时不需要 FILE
help-export-worksheet = 生成一张带空白跟踪表的练习纸，答案另存在以 -key.html 结尾的文件中
help-export-panes = 迷宫旁边显示什么，用逗号隔开 [默认: 无；幻灯片为 code,stack,sentence]
help-export-title = 标题
help-export-code = 代码用哪种语言
help-pane-code = 算法的代码，刚执行的一行高亮显示
help-pane-stack = 栈或队列
help-pane-tree = 搜索树
help-pane-sentence = 刚才做了什么，为什么
help-trace-format = 每个步骤的输出格式
help-trace-format-json = 一行 JSON
help-trace-format-table = 表格的一行：动作、格子，以及此后的栈或队列

html-language = zh-CN
slides-previous = 上一张
slides-next = 下一张
slides-cut-off = 搜索还没有结束。图中是一条最短路径。
slides-needs-html = { $flag } 生成的是网页，所以 OUT 必须以 .html 结尾。用浏览器可以打印，也可以存成 PDF
slides-file-unused = 说明：课程自带迷宫，所以没有读取 { $file }
export-only-pseudocode = 说明：在这个迷宫中，{ $solver } 没有 { $language } 版本，所以用的是伪代码
slides-first-only = 说明：幻灯片到步骤 { $last } 为止，而搜索还没有结束；可用 --steps 选择其他步骤
slides-too-many = { $most ->
    [1] 一个网页只放得下这个迷宫的一张幻灯片：请用 --step { $first }
   *[other] 一个网页最多放得下这个迷宫的 { $most } 张幻灯片：可以用 --steps { $first }..{ $last }
}
slides-lesson-too-large = 这一课太大，做不成幻灯片：最多 { $pages } 页，各页的迷宫合计最多 { $cells } 格

## Worksheets

worksheet-title = 在 { $file } 上手工模拟 { $solver }
worksheet-key = 参考答案：{ $title }
worksheet-name = 姓名
worksheet-task = 从 S 出发模拟 { $solver }，填写步骤 { $first } 到 { $last }。试探邻格的顺序是：{ $order }。格子写成{ $form }的形式。第一行已经填好。
worksheet-task-from-middle = 图中是 { $solver } 执行完步骤 { $before } 时的状态。请填写步骤 { $first } 到 { $last }。试探邻格的顺序是：{ $order }。格子写成{ $form }的形式。第一行已经填好。
worksheet-rule-8 = 斜走一步和直走一步的长度都是 1。斜走时可以擦过墙角，也可以从两堵墙之间穿过。
worksheet-rule-octile = 直走一步的长度是 1，斜走一步是 √2（1.414）。斜走时不能擦过墙角：两旁的格子都必须可通。
worksheet-rule-costs = 一步的代价 = 这一步的长度 × 所进入格子的代价。没有写数的格子，代价是 1。
worksheet-rule-ignores-costs = 本算法不考虑代价和长度：每走一步，深度加 1。
worksheet-rule-manhattan = 距离 h 指到最近出口的距离，不考虑墙和代价：行差 + 列差（曼哈顿距离）。
worksheet-rule-octile-distance = 距离 h 指到最近出口的距离，不考虑墙和代价：行差与列差中，较大者 + (√2 − 1) × 较小者（对角距离）。
worksheet-rule-chebyshev = 距离 h 指到最近出口的距离，不考虑墙和代价：行差与列差中的较大者（切比雪夫距离）。
worksheet-rule-euclidean = 距离 h 指到最近出口的距离，不考虑墙和代价：两点间的直线长度（欧氏距离）。
worksheet-rule-no-distance = 距离 h 恒为 0。
worksheet-rule-weight = 每个距离都要乘以权重 { $weight }。
worksheet-rule-least-sum = 格子的值 = 标记 + 距离，值最小的先出队。值相等时距离小的优先，距离也相等则先入队的优先。
worksheet-rule-least-cost = 格子的值就是它的标记，值最小的先出队。值相等时，先入队的优先。
worksheet-rule-least-distance = 格子的值就是它的距离，值最小的先出队。值相等时，先入队的优先。
worksheet-rule-numbers = 队列中的每一项写成「格子=值」，不是整数时保留三位小数。格子重新入队后，原来的那一项作废。
worksheet-row-first = （行,列）
worksheet-column-first = （x,y）
worksheet-step = 步骤
worksheet-action = 动作
worksheet-cell = 格子
worksheet-stack = 执行后的栈（从栈底到栈顶）
worksheet-queue = 执行后的队列（从队头到队尾）
worksheet-sheet = 第 { $number } 页，共 { $total } 页
worksheet-push = 格子入栈。
worksheet-push-to-queue = 格子入队。
worksheet-mark = 给格子做标记。
worksheet-visit = 格子出队。
worksheet-backtrack = 格子出栈（回溯）。
worksheet-prune = 剪枝：从该格到不了出口，跳过。
worksheet-solution = 该格是出口。
worksheet-done = 搜索结束。
worksheet-key-written = 说明：参考答案在 { $file } 中
worksheet-needs-file = 练习纸和答案是两个文件，所以 -o 后面必须是文件名
worksheet-no-steps = 步骤从 1 开始，--steps 0..0 没有可填的内容
worksheet-maze-too-large = { $rows }x{ $cols } 的迷宫太大，做不成练习纸：最多 { $most } 行、{ $most } 列
worksheet-too-many-steps = 练习纸最多 { $most } 个步骤：请用 --steps 少选一些
worksheet-row-too-long = 到步骤 { $step } 时，栈或队列中的格子超过 { $most } 个，练习纸写不下：请用 --steps 选靠前的步骤

### Maze files

help-heading-reading = 读取迷宫
help-maze-file = 迷宫：文本、源代码或图片；- 表示标准输入
help-start = 入口：行,列，或文件中的某个符号
help-goal = 出口：行,列，某个符号，或 top、bottom、left、right、border（可多次指定）
help-wall = 表示墙的符号；其余符号都算通道（可多次指定）
help-lines = 迷宫在文件的哪几行，从 1 数起，包括第 B 行
help-encoding = 迷宫和答案的字符编码，例如 gbk；默认是 UTF-8
help-xy = 输入和显示坐标时都用（列,行）
help-one-based = 输入和显示坐标时都从 1 数起
read-bad-lines = 请给出首行和末行的行号，从 1 数起，例如 3..12
read-bad-encoding = 没有这种编码；可用的有 utf-8、gbk、big5、shift_jis、utf-16le、latin1 等
read-flag-outside = { $flag } 在迷宫之外；迷宫的第一个格子是 { $first }

read-place = 第 { $line } 行第 { $column } 列
read-note = 说明：{ $note }
read-help = 建议：{ $hint }

## Files that hold no maze

read-not-found = 找不到这个文件
read-folder = 这是文件夹，不是文件
read-too-large = 大小超过了 { $limit } MiB 的上限
read-too-many-lines = 行数超过了 { $limit } 行的上限
read-empty = 内容是空的
read-binary = 这是二进制数据，不是迷宫
read-binary-hint = 请提供 PNG、BMP、GIF 或 JPEG 图片，或者把迷宫存为 UTF-8 文本
read-no-grid = 这个文件里没有迷宫：找不到由格子排成的矩阵
read-no-grid-hint = 迷宫由若干等长的行组成，例如一行 S.#.，下一行 ...E；如果迷宫很小，请用 --lines A..B 指明它在哪几行
read-no-array-hint = 被注释掉的数组、程序运行时才填入内容的数组，都无法读取：请让程序把它输出到文件
read-too-many-symbols = 这不是迷宫：格子里的符号种类太多
read-svg = 不支持读取 SVG
read-svg-hint = 请把图片存为 PNG
read-lesson = 这是课程文件，不是迷宫
read-lesson-hint = 要学习这一课，请运行：{ $command }
read-filled-by-columns = 无法读取 R 按列填充的矩阵；请加上 byrow = TRUE
read-abridged = 这段输出有省略（...），迷宫缺了一大半
read-abridged-hint = 请输出每一个格子；在 NumPy 中可以用 numpy.savetxt 保存数组

read-undecoded-cell = 有一个格子是乱码
read-undecoded-text = 部分文字不是 UTF-8 编码，而其中可能说明了符号的含义或出入口的位置
read-undecoded-hint = 请指定编码，例如 --encoding gbk，或者把文件存为 UTF-8
read-undecoded-too = 部分文字不是 UTF-8 编码，所缺的信息可能就在其中，请试试 --encoding gbk

## Which lines are the grid

read-lines-past-the-end = 行号范围 { $lines } 超出了文件末尾，文件只有 { $total } 行
read-too-many-pieces = 文件里的小矩阵太多，无从选择
read-give-lines = 请用 --lines A..B 指明迷宫在哪几行
read-second-grid = 从这里开始又有一个矩阵
read-choose-grid = 文件里有 { $grids } 个矩阵，请选一个：{ $choices }
read-keep-one-grid = 这些矩阵写在相同的行上，请每个文件只放一个迷宫
read-broken-row = 这一行夹在矩阵的各行之间，却含有格子以外的内容
read-broken-row-hint = 请删去其中的文字；如果它是两个迷宫的分界，请用 --lines A..B 指明其中一个
read-doubtful-row = 这一行与迷宫等宽，但未必是迷宫的一行
read-doubtful-row-hint = 要算上它，请加 --lines { $with }；不算它，请加 --lines { $without }
read-stray-row = 这一行像是迷宫的一行，但与其他各行之间隔着别的内容
read-stray-row-hint = 请删去中间的内容，或者加 --lines { $without } 略过这一行；如果它属于另一个迷宫，也可以指明那个迷宫所在的行

screen-reading-grids = 矩阵
screen-reading-doubt = 第 { $line } 行：{ $cause }。
screen-reading-lines = 第 { $lines } 行
screen-reading-grids-then-open = 请选择迷宫所在的行。按 { $accept } 照图中所示打开。
screen-reading-grids-then-symbols = 请选择迷宫所在的行，然后按 { $accept } 去指定符号的含义。
keys-title-grids = 选择文件中的矩阵
keys-choose-grid = 选择迷宫所在的行
keys-on-to-symbols = 去指定符号的含义

## Broken grids

read-wrong-width = 这一行有 { $cells } 格，而迷宫的宽度是 { $width }
read-add-cells = 请补上 { $cells } 格
read-remove-cells = 请删去 { $cells } 格
read-odd-separator = 这里的 '{ $separator }' 与其他格子之间的分隔符不同
read-odd-separator-hint = 请在每一行使用相同的分隔符，注意区分中英文标点
read-odd-row = 这一行不是简单地列出各个格子
read-odd-row-hint = 请把每个格子都写出来，并补全括号
read-wall-out-of-line = 这堵墙没有与其他的墙对齐
read-wall-out-of-line-hint = 请在它前面增删字符，或增删一行
read-rooms-disagree = 这个房间与相邻房间之间有没有墙，两边的说法不一致
read-map-height = 文件头说有 { $stated } 行，地图实际有 { $found } 行
read-not-a-room = 这不是一个房间
read-not-a-room-hint = 请写成 "(1, 1)",0,0,0,1 的形式
read-rooms-missing = 表中应把 { $rows }x{ $cols } 个房间各列一次，现在有遗漏或重复

read-empty-lines-skipped = 已跳过矩阵中间的空行（从第 { $line } 行起）
read-column-numbers = 矩阵上方的一行视为列号
read-numbers-ignored = 已忽略 { $rows }x{ $cols } 矩阵旁边的数 { $numbers }
read-margin-left-out = 已略去两侧的空白列
read-margin-is-floor = 两侧的空白列视为通道
read-short-rows = 较短的行已用通道补齐（从第 { $line } 行起）
read-wide-cells = 按每格 { $pitch } 个字符宽读取
read-bits-are-walls = 每个数视为房间四面的墙：北 { $north }，东 { $east }，南 { $south }，西 { $west }
read-bits-are-openings = 每个数视为房间四面的开口：北 { $north }，东 { $east }，南 { $south }，西 { $west }

## Images

read-image-broken = 无法读取图片：{ $why }
read-image-too-short = 图片的文件头标明有 { $rows }x{ $cols } 像素，但文件太小，不可能装得下
read-image-too-large = 图片有 { $rows }x{ $cols } 像素，所需内存超过了 { $limit } MiB 的上限
read-light-walls = 浅色的线条视为墙
read-margin-cropped = 已裁去外墙以外的空白
read-picture-cells = 图片按 { $rows }x{ $cols } 个格子读取
read-pixel-cells = 每个像素视为一个格子
read-wall-broken = 图片中有一条线只画了房间一边的一部分，分不清是墙还是通道
read-picture-has-no-wall = 从图片中没有识别出墙
read-picture-has-no-grid = 图片中看不出整齐的网格，只能把每个像素当作一个格子
read-colour-unclear = 许多格子的颜色是 '{ $colour }'，分不清是墙还是通道

## Which symbols are walls

read-wall-assumed = '{ $symbol }' 视为墙，其余都视为通道
read-wall-by-legend = 根据文件中的说明，{ $symbol } 视为墙
read-one-is-wall = { $one } 视为墙，{ $zero } 视为通道
read-one-is-wall-unless = { $one } 视为墙；如果四周的 { $zero } 是外墙，请加上 --wall { $zero }
read-zero-by-ends = { $zero } 视为墙，因为文件给出的出入口都在 { $one } 上
read-zero-by-corners = { $zero } 视为墙，因为两个角都是 { $one }，而且四周大多没有封闭
read-zero-by-rooms = { $zero } 视为墙，因为是 { $zero } 围出了一个个由 { $one } 组成的房间
read-either-wall = 两种符号都可能是墙：文件中的符号有 { $symbols }
read-wall-called-path = '{ $symbol }' 看起来是墙，但文件说它是路径
read-legend-disagrees = 文件对符号含义的说明前后矛盾
read-only-rival-solves = 如果 '{ $wall }' 是墙，迷宫无解；如果 '{ $rival }' 是墙，则有解
read-either-wall-hint = 请加上 --wall { $first } 或 --wall { $second }
read-corners-or-gaps = 若要沿着 { $one } 从一角走到对角，请加上 --wall { $zero }；否则请加上 --wall { $one } --start 行,列 --goal 行,列
read-no-such-wall = 没有哪个格子是墙的符号 '{ $symbol }'
read-name-the-walls = 请用 --wall 符号 逐个指明墙；文件中的符号有 { $symbols }
read-symbols-unclear = 无法判断这些符号的含义：{ $symbols }
read-symbols-hint = 请逐个指明表示墙的符号：--wall { $wall }
read-symbols-hint-costs = { $hint }；如果数字表示代价，请加上 --costs
read-symbols-hint-ends = 请加上 --wall { $wall } --start 行,列 --goal 行,列；墙有几种符号就写几次 --wall；「行,列」也可以换成符号
read-symbols-hint-two-ends = 请加上 --wall { $wall } --start { $first } --goal { $second }，或者 --wall { $wall } --start { $second } --goal { $first }

## Where the ends are

read-marker-assumed = { $end ->
    [start] '{ $symbol }' 视为入口
   *[goal] { $cells ->
        [1] '{ $symbol }' 视为出口
       *[other] 写着 '{ $symbol }' 的 { $cells } 个格子都视为出口
    }
}
read-ends-assumed = 入口取 { $start }，出口取 { $goal }：依据是{ $why }
read-start-assumed = 入口取 { $start }：依据是{ $why }
read-goal-assumed = 出口取 { $goal }：依据是{ $why }
read-why-numbers = 文件中给出的坐标（从 { $base } 数起）
read-why-numbers-xy = 文件中给出的坐标（先列后行，从 { $base } 数起）
read-why-corners = 可通的两个角
read-why-gaps = 外墙上的两个缺口
read-why-gap = 外墙上唯一的缺口
read-why-corner-rooms = 角上的房间
read-any-exit = 文件中只有入口，所以能走出去的地方都算出口：外墙上共有 { $exits } 处
read-two-starts = 入口不止一个：{ $first } 和 { $second }
read-two-starts-hint = 请只保留一个，或者用 --start 行,列 选定一个
read-end-on-wall = { $end ->
    [start] 入口 { $cell } 处是 '{ $symbol }'，那是墙
   *[goal] 出口 { $cell } 处是 '{ $symbol }'，那是墙
}
read-end-outside = { $end ->
    [start] 入口 { $cell } 在迷宫之外；迷宫的范围是 { $first } 到 { $last }
   *[goal] 出口 { $cell } 在迷宫之外；迷宫的范围是 { $first } 到 { $last }
}
read-end-is-wall = { $end ->
    [start] 入口 '{ $symbol }' 是墙
   *[goal] 出口 '{ $symbol }' 是墙
}
read-no-such-end = { $end ->
    [start] 找不到入口符号 '{ $symbol }'；文件中的符号有 { $symbols }
   *[goal] 找不到出口符号 '{ $symbol }'；文件中的符号有 { $symbols }
}
read-side-is-closed = { $end ->
    [start] '{ $side }' 这一边没有可作入口的通道
   *[goal] '{ $side }' 这一边没有可作出口的通道
}
read-give-floor = 请给 { $flag } 指定一个通道格子，或者用 --wall 指明哪些是墙
read-end-not-plain = { $end ->
    [start] 文件提到了入口，但无法确定它是哪一格
   *[goal] 文件提到了出口，但无法确定它是哪一格
}
read-end-twice = { $end ->
    [start] 文件给入口指定了不止一个位置
   *[goal] 文件给出口指定了不止一个位置
}
read-numbers-of-which-grid = 这个矩阵旁边的数可能是它的出入口，也可能属于另一个矩阵
read-stated-ends-closed = 文件给出的出入口 { $ends } 从 { $base } 数起时在墙上，或在迷宫之外
read-stated-base = 文件给出的出入口 { $ends } 可能从 0 数起，也可能从 1 数起
read-stated-order = 文件给出的出入口 { $ends } 可能先行后列，也可能先列后行
read-unused-marker = 有一个格子是 '{ $symbol }'，它可能是入口或出口
read-markers-unclear = '{ $symbol }' 可能是入口，也可能是出口
read-markers-unclear-hint = 请加上 --start { $first } --goal { $second }，或者 --start { $second } --goal { $first }
read-s-is-start = 'S' 视为入口，'E' 视为出口；加上 --start E 可以对调
read-ends-too-hint = 可能还需要 { $flags }
read-cell-mentioned = 文件中提到了格子 { $cell }，它可能是入口或出口
read-place-named = 文件中写着“{ $words }”，它可能说明了入口和出口的位置
read-adjacency-matrix = 这个矩阵是对称的，对角线上全是 0，可能是图的邻接矩阵而不是迷宫
read-one-end-only = 入口和出口，在文件中只找到了一个
read-give-ends = 请用 --start 行,列 和 --goal 行,列 指定出入口；墙用 --wall 指明
read-give-ends-such-as = 请用 --start 行,列 和 --goal 行,列 指定出入口；说得通的读法有：{ $readings }
read-no-ends = 看不出入口和出口在哪里：文件中的符号有 { $symbols }，外墙上有 { $gaps } 格可通
read-no-start = 看不出入口在哪里：文件中的符号有 { $symbols }，外墙上有 { $gaps } 格可通
read-no-goal = 看不出出口在哪里：文件中的符号有 { $symbols }，外墙上有 { $gaps } 格可通
read-no-ends-hint = 请加上 { $flags }（ROW 是行，COL 是列），范围是 { $first } 到 { $last }；墙用 --wall 指明

write-only-png = 迷宫存为图片时只支持 .png；要画示意图，请用 `maze-tui export`
write-start-is-goal = 矩阵无法表示入口同时也是出口，所以在末尾另加了一行说明
write-csv-loses-ends = 0/1 矩阵无法记下这样的出入口：读取时请加上 { $flags } --wall 1
write-png-loses-ends = 图片无法记下这样的出入口：读取时请加上 { $flags }
write-more-flags = { $flags }（其余从略）

## Help for the screen's flags

help-watch-file = 要打开的迷宫：文本、源代码或图片；- 表示标准输入。省略时显示菜单
help-watch-paused = 打开后暂停在步骤 0
help-watch-step = 打开后暂停在这个步骤
help-watch-solution = 打开后暂停在这个解
help-watch-versus = 并排对比的第二个算法，试探顺序相同
help-watch-replay = 回放另一个程序输出的路径或搜索记录，到第一处错误为止
help-watch-expect = 题目要求该程序求出什么
help-watch-theme = 配色。默认跟随终端的背景色
help-watch-colours = 使用多少种颜色 [默认: 终端支持多少就用多少；设置了 NO_COLOR 则不用颜色]
help-watch-ascii = 只用 ASCII 字符画图
help-colours-none = 不用颜色
help-colours-16 = 16 种基本颜色
help-colours-256 = 256 色
help-colours-true = 24 位真彩色

help-completions = 输出 shell 的自动补全脚本
help-completions-shell = 哪一种 shell
help-completions-examples =
    示例:
      maze-tui completions bash > ~/.local/share/bash-completion/completions/maze-tui
      maze-tui completions fish > ~/.config/fish/completions/maze-tui.fish
help-man = 输出 man 手册，或者把每个命令的手册写入一个文件夹
help-man-folder = 手册写到哪个文件夹
help-man-examples =
    示例:
      maze-tui man | man -l -
      maze-tui man ~/.local/share/man/man1

watch-menu-needs-terminal = 菜单需要在终端中运行；请给出 FILE，或查看 --help
watch-replay-needs-terminal = --replay 需要在终端中运行；`maze-tui check` 可以直接输出评判结果
watch-both-piped = FILE 和 ANSWER 不能都来自标准输入
watch-answer-unreadable = 无法读取 { $file }
watch-piped-answer = 答案
terminal-unusable = 无法使用这个终端
terminal-failed = 终端出错：{ $cause }
terminal-panicked = 程序出现故障

write-exists = { $file } 已存在：要覆盖它，请加上 --force
write-failed = 无法写入 { $file }
write-folder-failed = 无法写入文件夹 { $folder }
write-read-only = 文件是只读的
write-link-circle = 它的符号链接形成了循环
write-broke-off = { $cause }；文件可能已损坏，但新的内容完整地保存在 { $spare } 中

## Recovery

recovery-title = 恢复修改
recovery-offer = { $path } 中有尚未保存的修改。
recovery-age-minutes =
    { $minutes ->
        [0] 最后一次修改距今不到一分钟。
       *[other] 最后一次修改在 { $minutes } 分钟前。
    }
recovery-age-hours = 最后一次修改在 { $hours } 小时前。
recovery-age-days = 最后一次修改在 { $days } 天前。
recovery-unknown-maze = 注意：这些修改可能针对的是另一个迷宫，而不是 { $name } 中现在的这个。
recovery-changed-maze = 注意：这些修改针对的是另一个迷宫。{ $name } 在那之后又被改动过。
recovery-other-maze =
    注意：这些修改针对的是另一个迷宫。
    当时打开 { $name } 所用的选项是：
    { $flags }
recovery-other-maze-no-flags =
    注意：这些修改针对的是另一个迷宫。
    当时打开 { $name } 没有加任何选项。
recovery-offer-question = 要恢复这些修改吗？
recovery-opened = 修改已恢复。按 { $save } 保存；按 { $undo } 回到文件原来的内容。
recovery-opened-no-file = 修改已恢复。按 { $save } 保存到文件。
recovery-delete-title = 删除修改
recovery-delete = 要删除 { $path } 吗？其中的修改将无法找回。
recovery-deleted = 已删除 { $path }。
recovery-not-deleted = 没有删除：{ $cause }。
recovery-unreadable = 无法读取 { $path }：{ $cause }
recovery-failed = 无法写入恢复文件，程序一旦崩溃，这些修改就会丢失。{ $why }
recovery-menu-name = 恢复 { $name }
recovery-menu = 对「{ $name }」的修改尚未保存。打开这一项，可以恢复或删除它们。
recovery-written = 未保存的修改存放在 { $file }
recovery-not-written = 错误：无法写出未保存的修改：{ $cause }

save-other-maze-title = 不是同一个迷宫
save-other-maze = 恢复的修改可能针对的是另一个迷宫。现在保存，{ $name } 中现有的迷宫就会丢失。要覆盖吗？
save-unsaved-recovered =
    要保存对 { $name } 的修改吗？
    如果不保存，恢复的修改会被删除，无法再找回。
save-saved-as = 已保存 { $name }，所在的文件夹是 { $folder }
answer-delete-edits = 删除修改
answer-delete-and-save = 删除文件中的迷宫，保存我的

obstacle-not-a-file = 那不是可以写入的文件。
obstacle-image-name = 那是图片的文件名，而迷宫要保存为文本。
obstacle-recovery-name = 这种文件名是程序用来存放未保存的修改的，会被自动删除。
obstacle-no-cells = 这种文件无法逐格修改。
obstacle-other-size = 迷宫的大小变了，无法在原文件上逐格修改。
obstacle-ends-from-flags = 你移动了入口或出口，但 --start 或 --goal 会把它放回原处。
obstacle-hidden-marker = 你修改的格子在文件中是 { $symbol }。因为用了 --start 或 --goal，这个 { $symbol } 没有显示出来。
obstacle-other-ends = 这个文件无法表示新的入口或出口。
obstacle-other-walls = 修改后的文件再次读入时，墙会不一样。
obstacle-unreadable = 修改后的文件将无法再次读入：{ $cause }。
save-error-changed = 磁盘上的文件已被改动。
save-error-exists = 已有同名的文件。
save-error-no-folder = 没有这个文件夹。
save-error-read-only = 文件或它所在的文件夹是只读的。
save-error-no-room = 磁盘空间不足。
save-error-other = 系统报告：{ $cause }。

### The commands

help-program = 看懂回溯法：在终端里观看迷宫的搜索过程，可以单步执行、倒退，还可以编辑迷宫
help-program-examples =
    示例:
      maze-tui                                        从自带的迷宫中选一个
      maze-tui mazes/all-paths.txt                    观看回溯；按 ? 查看按键
      maze-tui mazes/shortest.txt --solver dfs --versus marks
      maze-tui solve mazes/all-paths.txt --all
      maze-tui count mazes/open-room.txt

    退出码：0 完成；1 无解，或发现了错误；2 用法或输入有误；3 解的个数算不出来。
help-heading-looks = 外观
help-heading-searching = 搜索

help-solver = 使用哪个搜索算法
help-order = 试探邻格的顺序，u、d、l、r 即上、下、左、右 [默认: udlr；marks 和 dfs 为 urdl；可以斜走时为 u,ur,r,dr,d,dl,l,ul]
help-prune = 用于 backtrack：剪枝，跳过到不了出口的格子
help-ties = 用于 marks：深度相等时也进入，从而走遍所有最短路径

help-solve = 输出一个最短的解、所有的解，或指定编号的解
help-solve-long =
    { help-solve }

    解是一条简单路径：从入口出发，到碰到的第一个出口为止，不重复经过任何格子。不加其他选项时，输出最短的解中的任意一个；加上 --solver 时，输出该算法找到的最好的解。没有解可输出时，退出码为 1。
help-solve-examples =
    示例:
      maze-tui solve mazes/shortest.txt
      maze-tui solve mazes/all-paths.txt --all --format moves
      maze-tui solve mazes/all-paths.txt --solution 3 --format json
      maze-tui solve mazes/shortest.txt --solver dfs
      maze-tui solve mazes/shortest.txt --format table
help-solve-all = 按编号顺序输出所有的解；加上 --solver 时，输出该算法找到的每个解
help-solve-all-shortest = 同上，但只输出最短的解
help-solve-limit = --all 或 --all-shortest 输出这么多个解后就停止
help-solve-solution = 输出第 K 个解，从 1 数起；K 的位数不限
help-solve-format = 每个解的输出格式
help-solve-format-cells = 1: (0,0) (1,0) (2,0)
help-solve-format-moves = DDRR
help-solve-format-json = {"{"}"index":"1","moves":2,"path":[[0,0],[1,0],[2,0]]{"}"}
help-solve-format-table = 不输出解，而输出算法最终的标记：1 是墙，0 是未标记，其余是深度 + 2

help-trace = 以 JSON Lines 或表格的形式逐个输出算法的步骤
help-trace-long =
    { help-trace }

    每行包含步骤号和事件；除 done 以外的事件还包含格子 [行,列] 及其深度。不用 --solver 指定时，算法是 backtrack。
help-trace-examples =
    示例:
      maze-tui trace mazes/all-paths.txt --limit 10
      maze-tui trace mazes/all-paths.txt --prune
      maze-tui trace mazes/shortest.txt --solver bfs --format table
      maze-tui trace mazes/shortest.txt --solver marks
help-trace-limit = 输出这么多个步骤后就停止

help-count = 输出解的准确个数
help-count-long =
    { help-count }

    计数时并不逐个枚举，所以解再多也没关系。回路连成的网越宽，计算量越大；算不出来时，命令会说明原因，退出码为 3。
help-count-examples =
    示例:
      maze-tui count mazes/all-paths.txt
      maze-tui count mazes/all-paths.txt --format json
      maze-tui count mazes/shortest.txt --memory 8GB
help-count-format = 个数的输出格式
help-memory = 计数可用的内存上限，例如 500MB 或 8GB；上限越高，允许的时间也越长 [默认: 2GB]
help-count-format-text = 只有数字
help-count-format-json = 另附最短路径的长度和条数

help-convert = 把迷宫转换为本程序的文本格式、0/1 矩阵或图片
help-convert-long =
    { help-convert }

    格式由 OUT 的扩展名决定：.csv 是 0/1 矩阵，1 表示墙；.png 是每格一个像素的图片；其余都是本程序的文本格式（# 是墙，. 是通道，S 是入口，E 是出口）。出入口保存不下来时会有说明。
help-convert-examples =
    示例:
      maze-tui convert mazes/shortest.txt -
      maze-tui convert mazes/shortest.txt shortest.png
      maze-tui convert mazes/all-paths.txt all-paths.csv
help-convert-out = 要写入的文件；- 表示标准输出
help-force = OUT 已存在时覆盖它

help-generate = 生成一个新迷宫
help-generate-size = 行数和列数，墙也算在内，例如 21x41
help-generate-algorithm = 生成算法
help-generate-loops = 生成之后再拆掉多大比例的内墙，0 到 1
help-generate-seed = 随机种子 [默认: 新取一个，并显示在标准错误输出上]
help-algorithm-backtracker = 随机深度优先：通道又长又弯，岔路少
help-algorithm-prim = 从一个房间向外生长：短的死胡同很多
help-algorithm-kruskal = 按随机顺序拆墙：疏密均匀
help-algorithm-wilson = 随机游走并擦除回路：各种无回路迷宫出现的概率相同
help-algorithm-division = 递归分割：墙又长又直
help-algorithm-binary-tree = 每个房间向上或向左打通：有明显的斜向纹理
help-algorithm-scatter = 随机把 30% 的格子设为墙，并保证有解

help-check = 评判另一个程序对某个迷宫给出的答案
help-check-long =
    { help-check }

    路径可以写成格子序列，如 (0,0) (1,0) (1,1)，可以写成方向序列，如 DR，也可以画在迷宫上。它还能读懂长度、总数，以及由 "push 行 列" 和 "pop" 组成的搜索记录。答案正确时退出码为 0，错误时为 1，无法判断时为 2。
help-check-examples =
    示例:
      echo DDDDRRRRRRRRDR | maze-tui check mazes/all-paths.txt - --expect shortest
      maze-tui solve mazes/all-paths.txt --all --limit 6 | maze-tui check mazes/all-paths.txt - --expect all
      maze-tui trace mazes/shortest.txt --solver dfs | maze-tui check mazes/shortest.txt - --format json
help-check-answer = 程序的输出；- 表示标准输入。给出多份答案或一个文件夹时，每份的评判结果占一行
check-empty-folder = 这个文件夹里没有文件
check-is-program = 这是程序本身，而要检查的是它的输出。请运行它并加上 > answer.txt，再给出那个文件
check-is-packed = 这是压缩包或文档，而要检查的是纯文本。请先解压，或把文字复制出来
help-check-expect = 题目要求求出什么
help-check-format = 评判结果的输出格式
help-check-format-text = 文字说明
help-check-format-json = 一个 JSON 对象，供自动评分使用
help-expect-any = 至少一个解
help-expect-shortest = 一个步数最少的解
help-expect-all = 所有的解，不重不漏，顺序不限

help-export = 把迷宫或搜索过程做成图片、幻灯片或练习纸
help-export-long =
    { help-export }

    不指定步骤或解时，静态图片画的是一条最短路径，或者 --solver 最终的标记；GIF 和幻灯片则展示整个搜索过程，太长时只展示开头。
help-export-examples =
    示例:
      maze-tui export mazes/all-paths.txt -o shortest.svg --theme light
      maze-tui export mazes/all-paths.txt -o step.png --step 57 --panes code,stack,sentence
      maze-tui export mazes/all-paths.txt -o heat.png --heat
      maze-tui export mazes/large.txt -o puzzle.html --style print
      maze-tui export mazes/shortest.txt -o marks.gif --solver marks --steps 0..90
      maze-tui export mazes/all-paths.txt -o slides.html --steps 0..57
      maze-tui export mazes/shortest.txt -o sheet.html --solver bfs --worksheet
      maze-tui export --lesson unmark -o unmark.html
help-export-out = 要写入的文件：.svg、.png、.gif 或 .html；- 表示标准输出
help-export-format = 图片格式 [默认: 由 OUT 的扩展名决定；OUT 为 - 时是 svg，加了 --steps 则是 gif]
help-export-step = 画出执行完这个步骤时的状态
help-export-solution = 画出找到这个解时的状态
help-export-steps = 步骤 A 到 B（含两端）：做成 GIF、幻灯片或练习纸
help-export-heat = 画出热力图：经过每个格子的解占全部解的比例
help-export-theme = 配色
help-export-cell = 格子的边长 [默认: 正好放进一张幻灯片]
help-export-frames = GIF 最多有多少帧；步骤更多时均匀抽取
help-export-fps = GIF 每秒的帧数
help-export-format-svg = 矢量图，放多大都清晰
help-export-format-png = 位图
help-export-format-gif = 动图

command-error = 错误：{ $error }

progress-counting = 正在计数
progress-shortest = 正在求最短路径
progress-checking = 正在评判
progress-generating = 正在生成
progress-shares = 正在计算比例
progress-drawing = 正在绘图
progress-stepping = 正在运行

flag-bad-memory = 内存大小应是数字加单位，例如 500MB 或 8GB
flag-bad-solution = 解的编号是 1、2、3 这样的正整数
flag-bad-step = 步骤号是 0、1、2 这样的整数
flag-bad-range = 范围应是两个步骤号，中间用 .. 连接，例如 0..200
flag-backward-range = 较小的步骤号应写在前面
flag-unused-prune = 说明：--prune 只对 --solver backtrack 起作用
flag-unused-ties = 说明：--ties 只对 --solver marks 起作用

solve-unsolvable = 无解：从入口到不了任何出口
solve-too-few-in-maze = 没有这个解：迷宫只有 { $solutions } 个解
solve-too-few-reported = 没有这个解：{ $solver } 只找到 { $solutions } 个解
solve-none-shortest = { $solver } 没有找到最短的解：最短的是 { $moves } 步
solve-table-has-no-solutions = --format table 输出的是标记而不是解：请去掉 --all、--all-shortest 和 --solution
solve-table-is-empty = 说明：{ $solver } 结束时已取消所有标记，所以表中没有标记
solve-length-in-rooms = { length-in-moves }，经过 { $rooms } 个房间
solve-shrunk = { $length }；每个字符代表 { $rows }×{ $cols } 个格子

export-unknown-format = { $file } 必须以 .svg、.png 或 .gif 结尾，幻灯片则以 .html 结尾；也可以用 --format 指定格式
export-steps-need-gif = --steps 只能用于 .gif 或 .html；只要一张图，请用 --step N
export-to-terminal = 终端无法显示这种图片：请用 -o 指定文件，或者重定向输出
export-too-few-solutions = 没有这个解：迷宫的解没有那么多；可用 `maze-tui count` 查看个数
export-range-after-end = --steps 从 { $first } 开始，而那时搜索已经结束
export-step-after-end = 说明：搜索到步骤 { $step } 就结束了
export-sampled = 说明：从步骤 { $first } 到 { $last } 中抽取了 { $frames } 帧；可用 --frames 调整
export-too-many-cells = { $rows }x{ $cols } 超过了 { $format } 最多 { $limit } 格的上限
export-too-many-cells-use-png = { export-too-many-cells }：请改用 PNG
export-too-many-pixels = { $width }x{ $height } 像素超过了 { $format } 的上限（总共 { $limit } 像素，每边 { $side } 像素）
export-too-many-pixels-use-cell = { export-too-many-pixels }：可以用 --cell { $cell }

export-caption-unsolvable = 无解
export-caption-shortest = 最短路径 · { length-in-moves }
export-caption-cheapest = 代价最小的路径 · { length-and-cost }
export-caption-heat = 热力图 · 共 { $solutions } 个解
export-caption-solution = 第 { $number } 个解
export-caption-done-unsolved = 结束 · 无解
export-caption-done = 结束 · 最优 { $moves } 步
export-heat-legend = 经过各格的解：
export-heat-none = 没有
export-heat-all = 全部

generate-seed = 随机种子 { $seed }
generate-again = 要再次生成刚才的迷宫：maze-tui generate { $flags }
generate-bad-size = 大小应写成 行数x列数，例如 21x41
generate-overflow = 超过了 { $limit } 格的上限
generate-no-rooms = { $size } 太小，外墙里面没有通道了：最小是 3x3
generate-one-cell = 1x1 放不下入口和出口
generate-bad-loops = 回路比例指拆掉多少内墙，应在 0 到 1 之间（0.1 即拆掉十分之一），不能是 { $share }

count-out-of-reach = 算不出来：{ $reason }
count-over-memory = 大约需要 { $memory } 内存和 { $time }，而内存上限是 { $cap }；加上 --memory { $enough } 即可计算
count-over-time = 大约需要 { $memory } 内存和 { $time }，而时间上限是 { $limit }；加上 --memory { $enough } 即可计算
count-grew-past-cap = 计算途中数值越来越大，超出了 { $cap } 的内存上限；请调高 --memory
count-too-wide = { $junctions } 个路口交织成网，试过的每种扫描顺序都要同时切断 { $width } 条以上的通道，中间状态多达几十亿个；调高 --memory 也没有用，只能多加些墙
count-too-large = 迷宫的路口超过 { $junctions } 个，{ $cap } 的内存上限容纳不下；只有回路都很小而且相距很远时，调高 --memory 才有用
count-no-memory = 至少需要 { $memory } 内存，但系统拒绝分配；调高 --memory 也没有用

maze-up = 上
maze-down = 下
maze-left = 左
maze-right = 右

maze-empty = 迷宫至少要有一行一列
maze-too-large = { $rows }x{ $cols } 超过了 { $limit } 格的上限
maze-end-outside = { $cell } 在迷宫之外
maze-end-on-wall = { $cell } 是墙
maze-no-goal = 迷宫必须有出口

maze-edit-start = 这里是入口，请先把它移走。
maze-edit-last-goal = 迷宫必须有出口，请先另加一个。
maze-edit-shared = 入口和出口不能在同一个格子。
maze-edit-size = { $error }。

### Checking another program

check-both-piped = 迷宫和答案不能都来自标准输入
check-empty = 答案是空的。如果程序崩溃了（递归太深导致栈溢出时就会这样），请加上 2>&1，把报错信息也传过来；如果程序没找到路径，请让它输出「无解」或 "no solution"
check-too-long = 答案超过了 { $limit } MiB
check-type-answer = 请输入或粘贴答案，然后另起一行按 { $key } 结束。
check-waiting = { $answer }：答案仍可能正确，正在等待程序继续输出或结束。按 Ctrl-C 可停止。
help-check-length = 输出的长度按步数还是格子数计算；不指定时两种都算对
help-length-moves = 路径的步数
help-length-cells = 路径的格子数，比步数多 1
help-check-format-csv = 每份答案一行，供电子表格使用

## Cannot tell

check-unreadable = 没有哪一行是路径、搜索记录、长度或总数；第 { $line } 行是 "{ $text }"。请把路径输出为格子序列，如 (0,0) (1,0) (1,1)，或方向序列，如 DR
check-unclear = 根据第 { $line } 行 "{ $text }" 无法判断：{ $reason }
check-doubt-unread = 它像是答案的一部分，但格式无法识别。请把路径输出为格子序列，如 (0,0) (1,0) (1,1)，或方向序列，如 DR
check-doubt-undecoded = 其中有乱码。请指定编码，例如 --encoding gbk
check-doubt-log = 从这一行起是搜索的日志，却没有输出路径。请把路径也输出，或者用 "push 行 列" 和 "pop" 输出搜索记录
check-doubt-visits = 这些格子可能是访问顺序，也可能是一条不连续的路径。请在访问顺序前输出 "Visited:"，在路径前输出 "Path:"
check-doubt-other-ends = 这些格子不是从这个迷宫的入口到出口的。如果它们是你的答案，请确认 --start、--goal 和 --xy 与你的程序一致
check-doubt-denial = 它的意思可能是无解。请在无解时输出「无解」或 "no solution"，有解时不要输出
check-doubt-number = 不清楚这个数表示什么。请输出路径，并在数的前面注明 "length" 或 "paths"；或者用 --expect 说明题目要求
check-doubt-steps = 这个数不是路径的长度，但可能是搜索的步数。路径的长度请注明「长度」，搜索的步数请注明「访问」
check-doubt-unprinted = 这个数不是最短长度，但可能是一条没有输出的路径的长度。请输出路径；如果题目要求最短，请加上 --expect shortest
check-doubt-no-path = 这一行说有路径，却没有输出路径。请把路径输出为格子序列，如 (0,0) (1,0) (1,1)，或方向序列，如 DR
check-doubt-claim = 这条路径前面的文字可能在说它最短或最长，但它并不是。如果那只是标题或菜单，请在路径前输出「路径：」或 "Path:"
check-try-test = 要在更简单的迷宫上缩小原因的范围：{ $command } 你的命令
check-doubt-uncounted = 这个迷宫的解的个数算不出来，所以无法核对这个总数。参见 --memory
check-doubt-marks = 从这一行起是一幅图，但图上的记号连不成一条路径。请用另一种符号表示死胡同，或者直接输出路径
check-doubt-other-maze = 从这一行起是一幅图，但图中的墙与这个迷宫不符
check-only-in-notation = 无法判断：{ $advice }。那样理解，答案就是对的；如果你不是这个意思，答案就是错的
check-only-with-moves = 无法判断：答案中有斜走。按 --moves { $moves } 它是对的；如果不允许斜走，就是错的

## The verdict

check-right-no-solution = 正确：这个迷宫无解。
check-right-paths-any = 正确：答案给出了 { $solutions } 个解。
check-right-paths-shortest = 正确：答案给出了最短的解，{ $size }。
check-right-length = 正确：最短路径的长度确实是 { $size }。
check-right-total = 正确：解的个数无误。
check-right-remark = 正确：这个迷宫有解。答案没有给出路径。
check-right-paths-all = 正确：答案给出了所有的解，共 { $paths } 条路径。
check-right-trace-any = 正确：搜索过程符合规则，找到了 { $solutions } 个解。
check-right-trace-shortest = 正确：搜索过程符合规则，找到了最短的解，{ $size }。
check-right-trace-all = 正确：搜索过程符合规则，找到了所有的解，共 { $paths } 条路径。

check-wrong = 错误：{ $reason }。
check-wrong-twice = 错误：{ $faults }，而且{ $missing }。
check-summary-trace = 搜索记录的第 { $line } 行有错
check-summary-crash = 程序没有正常结束
check-summary-denial = 这个迷宫有解
check-summary-unsolvable = 这个迷宫无解
check-summary-drawing = 图中看不出路径
check-summary-no-path = 应该输出路径的地方不是路径
check-summary-number = 答案中有一个数不对
check-summary-first = 第 { $line } 行有错，后面的部分没有评判
check-summary-only-path = 路径有错
check-summary-paths = { $paths } 条路径中有 { $faulty } 条有错
check-summary-missing = 全部 { $total } 个解中漏掉了 { $missing } 个
check-summary-missing-uncounted = 有解被漏掉了

check-fault-line = 第 { $line } 行：{ $fault }
check-more-faults = 另有 { $faults } 处，可用 --format json 全部列出
check-missing-not-counted = 没有核对漏掉了几个解，因为解的个数算不出来：{ $reason }
check-missing-all = 漏掉的解（编号同 solve --all）：
check-missing-first = 漏掉的前几个解（编号同 solve --all）：
check-shortest-path = 一条最短路径：{ $cells }
check-order-varies = 试探顺序不固定，这不算错。
check-order = 试探顺序是 { $order }。
check-orders = 试探顺序是 { $orders }：从搜索记录中分辨不出是哪一种。
check-likely-cause = 可能的原因：{ $cause }。
check-watch-mistake = 观看这种错误的演示：{ $command }
check-right-with-moves = 如果按 --moves { $moves }，答案就是对的。
check-read-from-1 = 坐标按（行,列）理解，从 1 数起。
check-read-xy = 坐标按先列后行，即 (x,y) 理解，从 { $base } 数起。
check-read-moves = 长度按步数理解。
check-read-cells = 长度按格子数理解，比步数多 1。
check-skipped = 跳过了 { $lines } 行其他文字。
check-or = { $first }或{ $last }

## Faults

check-who = { $path ->
    [0] 搜索
   *[other] 第 { $path } 条路径
}
check-fault-wrong-start = { check-who }从 { $at } 开始，而入口是 { $start }
check-fault-wall = { check-who }从 { $from } 走进了 { $at } 处的墙
check-fault-outside = { check-who }从 { $from } 走到 { $at }，越界了
check-fault-jump = { check-who }从 { $from } 跳到了并不相邻的 { $at }
check-fault-repeat = { check-who }重复经过 { $at }，它已经在路径上了
check-fault-past-goal = { check-who }越过出口 { $goal }，又走到了 { $at }
check-fault-short = { check-who }停在 { $at }，没有到达出口
check-fault-corner = { check-who }从 { $from } 斜走到 { $at }，擦过了墙角
check-fault-forbidden = { check-who }从 { $from } 向{ $dir }走，而这个迷宫不允许这样走
check-fault-dearer = { check-who }的代价是 { $cost }，而最小代价是 { $least }
check-fault-not-longest = { check-who }标为最长，但前面有一条 { $moves } 步的路径
check-fault-longer = { check-who }用 { $moves } 步到达 { $at }，比最短的 { $shortest } 步多了 { $extra } 步
check-fault-duplicate = { check-who }与第 { $line } 行的路径重复

check-fault-again = 搜索沿同一条路径第二次进入 { $at }
check-fault-untried = 搜索退出 { $at } 时，还没有向{ $dir }试探 { $next }，而那边有解
check-fault-unfinished = 搜索结束时，还没有从 { $at } 向{ $dir }试探 { $next }，而那边有解
check-fault-empty-pop = 栈已经空了，搜索还在出栈
check-fault-not-top = 记录中写的是 { $at }，而搜索此时在 { $top }
check-fault-not-queued = 搜索让 { $at } 出队，而它并不在队列中
check-fault-no-goal = 搜索还没到达出口就结束了
check-fault-depth = 记录中 { $at } 的深度不对，走到那里用了 { $moves } 步
check-fault-no-cell = 搜索记录中有一条无法识别：请输出 push 行 列，以及 pop

check-fault-denial = 程序说无解，其实有解
check-fault-unsolvable = 程序说有解，其实无解
check-fault-crash = 程序崩溃了：{ $message }
check-fault-crash-at = 程序崩溃了：{ $message }（{ $place }）
check-fault-gap = 图上的记号从入口画到 { $at } 就断了，没有连到出口
check-fault-stray = { $at } 画着路径的记号，却不在路径上
check-fault-length = 答案说长度是 { $stated }，而这条路径实际是 { $size }
check-fault-least = 答案说最短长度是 { $stated }，而最短路径实际是 { $size }
check-fault-cells-for-moves = { $stated } 是包括入口在内的格子数，而这里应该是步数，即 { $moves }
check-fault-empty-path = 这条路径一步也没有。如果保存路径之后还要继续搜索，请保存它的副本
check-fault-address = 输出的是地址，而不是路径。请逐个输出路径上的格子
check-fault-total = { $printed ->
    [0] 答案说总数是 { $stated }，而解实际有 { $real } 个
   *[other] 答案说总数是 { $stated }，而它列出了 { $printed } 个，迷宫实际有 { $real } 个
}
check-size-moves = { $moves } 步（{ $cells } 格）
check-size-cost = 代价 { $cost }

## Likely causes

check-cause-start-unmarked = 路径再次经过了入口：第一次调用之前要先标记入口
check-cause-bounds = 越界判断有误：邻格的下标应 >= 0 且 < 行数或列数（不是 <=）
check-cause-bounds-or-swapped = 越界判断有误，或者行和列弄反了
check-cause-past-goal = 到了出口还在往前走：一到出口就应返回
check-cause-visited-stays = 回溯时没有取消访问标记：退出格子时要把标记清除
check-cause-visited-stays-or-stops = 回溯时没有取消访问标记，或者找到第一个解就停止了
check-cause-stops-at-first = 找到第一个解就停止了：应当回溯，继续搜索
check-cause-swapped = 某处把行和列弄反了：行号在前，向下递增
check-cause-overflow = 路径太长，递归导致栈溢出：请自己建一个栈，改成非递归
check-cause-endless = 递归的层数比迷宫的格子还多：递归调用之前，要先标记当前格子
check-cause-endless-or-bounds = 递归停不下来，或者数组下标越界：递归调用之前要先标记当前格子，并判断邻格是否越界
check-cause-notation = { $advice }
check-cause-never-popped = 死胡同留在了路径里：从一个格子回溯时，要让它出栈
check-cause-start-left-out = 漏掉了入口：第一次调用之前要把它加入路径
check-cause-goal-left-out = 漏掉了出口：输出之前要把它加入路径
check-cause-last-first = 路径输出反了：应从入口输出到出口
check-cause-pushed-untested = 走不通的格子也输出了 push：应在判断之后再输出
check-cause-goal-unpopped = 到达出口后没有输出 pop：在那条 return 之前也要输出
check-cause-queue = 这是队列的搜索记录：请用 pop 行 列 写明出队的是哪个格子
check-cause-direction = 搜索从不向{ $dirs }试探：每个方向都要试
check-cause-direction-or-stays = 搜索从不向{ $dirs }试探，或者回溯时没有取消访问标记
check-cause-direction-or-stops = 搜索从不向{ $dirs }试探，或者找到第一个解就停止了
check-cause-direction-or-stays-or-stops = 搜索从不向{ $dirs }试探，或者没有取消访问标记，或者找到第一个解就停止了

check-notation-xy = 坐标是先列后行，即 (x,y)：请加上 --xy 再评判
check-notation-not-xy = 坐标是先行后列：请去掉 --xy 再评判
check-notation-from-1 = 坐标从 1 数起：请加上 --one-based 再评判
check-notation-from-0 = 坐标从 0 数起：请去掉 --one-based 再评判
check-notation-xy-from-1 = 坐标是先列后行，即 (x,y)，而且从 1 数起：请加上 --xy --one-based 再评判
check-notation-xy-from-0 = 坐标是先列后行，即 (x,y)，而且从 0 数起：请加上 --xy、去掉 --one-based 再评判
check-notation-not-xy-from-1 = 坐标是先行后列，而且从 1 数起：请去掉 --xy、加上 --one-based 再评判
check-notation-not-xy-from-0 = 坐标是先行后列，而且从 0 数起：请去掉 --xy 和 --one-based 再评判

check-replay-fault = 第 { $line } 行：{ $fault }。
check-replay-should-stop = 第 { $line } 行：{ $fault }；本应到此为止。
check-replay-should-backtrack = 第 { $line } 行：{ $fault }；本应回溯到 { $cell }。
check-replay-should-go = 第 { $line } 行：{ $fault }；本应从 { $cell } 向{ $dir }走。
check-replay-with-cause = { $verdict }{ check-likely-cause }

## Testing a program, and checking the answers of a class

help-test = 用许多迷宫测试一个程序，并找出一个让它出错的小迷宫
help-test-long =
    { help-test }

    每个测试用例都由 SAMPLE 改动墙的位置得到，与 SAMPLE 同名，存放在一个新建的文件夹里。COMMAND 在该文件夹中运行，也可以从标准输入读到这个用例。参数中的 SAMPLE 指的是当前的测试用例。SAMPLE 本身不会被改动。

    这不是沙箱：COMMAND 拥有你的全部权限，所以只能测试你信任的程序。全部通过时退出码为 0，有用例不通过时为 1，COMMAND 无法运行或答案无法识别时为 2。
help-test-examples =
    示例:
      maze-tui test sample.in --expect shortest -- ./homework
      maze-tui test ./maze.py --expect all -- python3 maze.py
      maze-tui test maze.c -o failing.c -- sh -c 'cc maze.c && ./a.out'
      maze-tui test mazes/shortest.txt --expect shortest -- maze-tui solve - --solver dfs
help-test-sample = 样例，即该程序能求解的一个迷宫：它的输入文件；如果迷宫写在代码里，就是它的源文件
help-test-command = 程序及其参数。不经过 shell
help-test-runs = 运行多少个测试用例
help-test-seed = 随机种子，换一个数就是另一批测试用例
help-test-timeout = 每次运行的时间限制
help-test-solvable = 不测试无解的迷宫
help-test-output = 把出错的迷宫按 SAMPLE 的格式写入这个文件，程序的输出写入 OUT.out
help-test-force = 这些文件已存在时覆盖它们
progress-testing = 正在测试

test-bad-timeout = 时间限制应是大于 0 的秒数，例如 5 或 0.5
test-not-a-file = SAMPLE 必须是文件，因为每个测试用例都由它复制、修改而来
test-bad-output = -o 不能指向 SAMPLE，SAMPLE 是不会被改动的
test-program-cannot-run = 无法运行程序
test-cannot-write = 无法按 SAMPLE 的格式写出其他迷宫。{ $cause }
test-not-compiled =
    无法判断：换了迷宫，程序的输出仍与样例的一模一样，{ $file } 里的迷宫可能已经编译进程序了。
    如果是这样，请给出一条连编译带运行的命令，例如 sh -c 'cc maze.c && ./a.out'
    在 Windows 上写 cmd /c "gcc maze.c && a.exe"
    下面就是那个迷宫：
test-runs-source =
    { $error }
    建议：源代码要用命令来运行，例如 python3 maze.py，或 sh -c 'cc maze.c && ./a.out'
    建议：在 Windows 上写 cmd /c "gcc maze.c && a.exe"
test-sample-unread = 无法识别程序对 SAMPLE 给出的答案，所以没有运行任何测试用例

test-passed = { $unsolvable ->
    [0] 通过：程序对样例和全部 { $runs } 个测试用例都给出了正确答案。
   *[other] 通过：程序对样例和全部 { $runs } 个测试用例都给出了正确答案，其中 { $unsolvable } 个无解。
}
test-fails = { $number ->
    [0] 程序没有通过样例。
   *[other] 程序没有通过第 { $number } 个测试用例。
}
test-maze = 下面就是那个迷宫：
test-maze-shrunk = 为便于查错，迷宫已尽量加墙简化，程序在它上面仍然出错：
test-failed-like-sample = 程序没有通过第 { $number } 个测试用例，而且输出与样例的一模一样。它是不是从别处读的迷宫？下面就是那个迷宫：
test-unclear = 没有发现错误，但 { $runs } 个测试用例中有 { $unclear } 个的答案无法评判。最先出现在第 { $number } 个：
test-printed = 程序的输出：
test-printed-nothing = 程序没有任何输出。
test-right-none = 正确答案是无解。
test-right-shortest = 一个正确答案是下面这条最短路径，共 { $moves } 步：
test-right-all = 正确答案是下面这 { $solutions } 个解：
test-right-first = 正确答案的前几个解是：
test-hang = 错误：程序超时，{ $seconds } 秒后被强行结束；如果只是运行得慢，请调高 --timeout。
test-slow-flood = 错误：程序的输出过多，{ $seconds } 秒后被强行结束时仍在输出；如果只是运行得慢，请调高 --timeout。
test-flood = 错误：程序的输出过多，输出 { $limit } MiB 后被强行结束。
test-silent = 错误：程序没有输出路径，而这个迷宫有解。
test-replay = 回放这次运行：{ $command }
check-replay-piped = 要回放它，请把输出用管道交给：{ $command }
test-open = 打开这个迷宫：{ $command }
test-write-first = 运行上面的命令前，请先加上 -o { $file } 再测试一次，生成 { $file } 和 { $answer }
test-written = 迷宫已写入 { $file }，程序的输出已写入 { $answer }。

class-with-fault = { $verdict }第 { $line } 行：{ $fault }。
class-empty = 未评判：答案是空的。
class-cannot-tell = 未评判：{ $reason }。
class-total = 共 { $answers } 份答案：正确 { $right } 份，错误 { $wrong } 份，未评判 { $unjudged } 份。
class-cause = { $answers } 份 { $name }：{ $cause }。

### Languages

help-lang = 界面和提示所用的语言 [默认: 由 MAZE_TUI_LANG 指定，否则跟随系统]
notice-input-method = 按键被输入法截走了。请切换到英文输入（一般是按 Shift），再按一次。
with-subject = { $subject }：{ $rest }

## What libraries and the system write

foreign-usage = 用法：
foreign-commands = 命令:
foreign-arguments = 参数:
foreign-options = 选项:
foreign-default = [默认: { $first }]
foreign-values = [可选值: { $first }]
foreign-values-heading = 可选值:
foreign-help-more = 显示帮助（{ $first } 更详细）
foreign-help-less = 显示帮助（{ $first } 更简短）
foreign-help-command = 显示本帮助，或某个命令的帮助
foreign-help-commands = 显示该命令的帮助
foreign-help = 显示帮助
foreign-version = 显示版本
# groff needs zh.tmac to break a line of Chinese.
foreign-man-name = .mso zh.tmac{ "\u000A" }.ad l{ "\u000A" }.SH 名称
foreign-man-synopsis = .SH 概要
foreign-man-description = .SH 描述
foreign-man-options = .SH 选项
foreign-man-commands = .SH 命令
foreign-man-extra = .SH 补充
foreign-man-version = .SH 版本
foreign-error = 错误：{ $first }
foreign-tip = 提示：{ $first }
foreign-try-help = 详细用法请看 '{ $first }'。
foreign-repeated = '{ $first }' 只能指定一次
foreign-conflict = '{ $first }' 不能与 '{ $second }' 同时使用
foreign-conflicts = '{ $first }' 不能与下列参数同时使用：
foreign-no-value = '{ $first }' 后面缺少值
foreign-bad-value-because = '{ $second }' 的值不能是 '{ $first }'：
foreign-bad-value = '{ $second }' 的值不能是 '{ $first }'
foreign-extra-value = '{ $second }' 后面多了一个值 '{ $first }'
foreign-unknown-command = 没有 '{ $first }' 这个命令
foreign-unknown-argument = 无法识别参数 '{ $first }'
foreign-required = 缺少下列必需的参数：
foreign-not-unicode = 参数中含有不是 UTF-8 编码的内容
foreign-similar-argument = 是不是想写 '{ $first }'？
foreign-similar-value = 是不是想写 '{ $first }'？
foreign-similar-command = 是不是想写 '{ $first }'？
foreign-similar-commands = 相近的命令有：
foreign-as-value = 如果 '{ $first }' 是一个值而不是选项，请写成 '{ $second }'
foreign-flag-of-command = 可以写 '{ $first }'
foreign-command-after-dashes = 要使用命令 '{ $first }'，请去掉它前面的 '{ $second }'
foreign-not-whole = 这里应是非负整数
foreign-no-whole = 这里应是整数，不能为空
foreign-not-number = 这里应是一个数
foreign-no-number = 这里应是一个数，不能为空
foreign-too-large = 这个数太大了
foreign-zero = 这个数不能是 0
foreign-out-of-range = { " " }超出了范围{ " " }
foreign-no-such-file = 没有这个文件或文件夹（系统错误 { $first }）
foreign-denied = 没有权限（系统错误 { $first }）
foreign-is-folder = 这是一个文件夹（系统错误 { $first }）
foreign-not-folder = 这不是文件夹（系统错误 { $first }）
foreign-disk-full = 磁盘空间不足（系统错误 { $first }）
foreign-read-only = 文件系统是只读的（系统错误 { $first }）
foreign-unknown-key = 没有 `{ $first }` 这个键，可用的有{ " " }
foreign-missing-key = 缺少 `{ $first }`
foreign-repeated-key = 这个键重复了
foreign-wrong-type = 类型不对：这里是 { $first }，应当是{ " " }
foreign-unquoted = 文字必须放在半角引号里

help-marks-from = 入口的深度显示为 N，适用于 marks、dfs、bfs 和 bidirectional；取 2 则与 --format table 一致 [默认: 0]
step-mark-counted-from = 在 { $cell } 记下深度 { $depth }：入口记为 { $first }，每走一步加 1。

code-comment-no-mark = INF：未标记
code-comment-mark-stays = 保留标记
code-comment-not-else = 少了 else

### Making a maze. room 房间，frontier 候选表，post 墙柱，chamber 区域，set 集合

making-idea-backtracker = 它就是走迷宫的深度优先搜索，只不过边走边挖，方向随机。
making-idea-prim = Prim 算法每次从候选表中随机取一个房间接上，让迷宫逐渐长大。
making-idea-kruskal = Kruskal 算法不断合并连通的房间集合（并查集），直到只剩一个。
making-idea-wilson = Wilson 算法沿随机游走的路线砌墙，每个迷宫出现的概率都相同。
making-idea-division = 递归分割法用一堵墙把区域分成两半，再对每一半如法炮制。
making-idea-binary-tree = 每个房间向上或向左打通，完全不必考虑其他房间。
making-idea-scatter = 先随机撒下一些墙，再拆掉尽量少的墙，留出一条通路。

making-ready-backtracker = 一开始全是墙。代码与 dfs 算法相同，只改了两行。
making-ready-solid = 一开始全是墙。房间将挖在行号、列号都是奇数的位置。
making-ready-kruskal = 房间都还没有门，各自是一个集合。墙的顺序已随机打乱。
making-ready-wilson = 一开始只有外墙。墙将连接各个墙柱，墙柱的行号、列号都是偶数。
making-ready-division = 一开始只有外墙，里面整个是一个区域。
making-ready-scatter = 一开始全是通道。

making-code-each-way = for 每个方向（顺序随机）:
making-code-if-no-mark = if 那个房间未标记:
making-code-dig = 挖通中间的墙
making-code-first-room = 随机挖开一个房间
making-code-repeat = 重复:
making-code-list = 相邻的房间加入候选表
making-code-stop = if 候选表为空: 结束
making-code-pick = 从中随机取出一个房间
making-code-connect = 把它与迷宫挖通
making-code-each-wall = for 每堵墙（顺序随机）:
making-code-if-sets-differ = if 两侧属于不同的集合:
making-code-join = 拆墙，合并两个集合
making-code-keep = else: 保留这堵墙
making-code-each-post = for 每个还没连墙的墙柱:
making-code-until-wall = 重复，直到碰到墙:
making-code-walk = 随机走到相邻的墙柱
making-code-if-crossed = if 走回了走过的地方:
making-code-erase = 擦除这个回路
making-code-build = 沿走过的路线砌墙
making-code-divide = divide(区域):
making-code-if-corridor = if 只有一个房间宽: 返回
making-code-split = 砌一堵墙，留一扇门
making-code-divide-one = divide(这一半)
making-code-divide-other = divide(另一半)
making-code-corner = 挖开左上角的房间
making-code-each-room = for 其余每个房间:
making-code-if-edge = if 靠着边: 沿边挖通
making-code-toss = else 掷硬币: 向上或向左
making-code-each-cell = for 每个格子:
making-code-drop = 按一定概率把它变成墙
making-code-find-way = 找出穿墙最少的路
making-code-break = 拆掉这条路上的墙
making-code-loops = 再拆一些墙，形成回路
making-code-widen = 尺寸为偶数时，复制一行或一列
making-code-finish = 放置入口和出口

making-first-call = 调用 explore{ $cell }：从随机选的一个房间开始。
making-call = 向{ $dir }走：挖通墙，调用 explore{ $cell }。{ $from } 的调用留在栈中等待。
making-mark = 挖开 { $cell }，也就是给它做上标记。{ $ways ->
    [0] 这里是死胡同：相邻的房间都已标记。
    [1] 相邻的房间中，还有一个未标记。
   *[other] 这里是岔路口：从 { $ways } 个方向中随机选一个。
}
making-return = 与 { $cell } 相邻的房间都已标记，回溯到 explore{ $caller }。
making-last-return = 最外层的调用返回了，所有房间都已挖开。
making-first-room = 挖开随机选的房间 { $cell }，迷宫将从这里长起。
making-list = { $rooms ->
    [0] { $cell } 旁边没有新的房间，候选表不变。
   *[other] 把 { $cell } 旁边的 { $rooms } 个新房间加入候选表。
}
making-frontier-empty = 候选表空了，所有房间都已挖开。
making-pick = { $rooms ->
    [1] 取出候选表中唯一的房间 { $cell }。
   *[other] 从候选表的 { $rooms } 个房间中随机取出 { $cell }。
}
making-connect = 挖开 { $cell }，再向{ $dir }与迷宫挖通。只开一扇门，所以不会形成回路。
making-try-one-set = 下一堵墙是 { $cell }，它的两侧属于同一个集合。
making-try-two-sets = 下一堵墙是 { $cell }，它的两侧属于不同的集合。
making-join = 拆掉 { $cell }。两个集合合并为一个，共 { $rooms } 个房间。
making-keep = 保留 { $cell }。两侧的房间已经连通，再开门就会形成回路。
making-first-post = 墙柱 { $cell } 还没有连上墙，从这里开始随机游走。
making-walk = 随机向{ $dir }走到 { $cell }。
making-cross = 向{ $dir }走到 { $cell }。这里刚才来过，形成了一个回路。
making-erase = 擦除回路：去掉 { $posts } 个墙柱，从 { $cell } 接着走。
making-meet = 向{ $dir }走到 { $cell }，碰到了墙，游走结束。
making-build = 沿着从 { $cell } 出发的路线砌 { $cells } 格墙。它与原有的墙只有一处相接，不会围住任何地方。
making-chamber = 分割从 { $first } 到 { $last } 的区域，其中有 { $rooms } 个房间。
making-corridor = 从 { $first } 到 { $last } 的区域只有一个房间宽，留作走廊。
making-split-down = 随机选一列砌墙，在 { $cell } 留一扇门。
making-split-across = 随机选一行砌墙，在 { $cell } 留一扇门。
making-corner = 挖开 { $cell }。其余的房间只要一路向上、向左，都能走到这里。
making-edge = { $cell } 靠着边，别无选择：向{ $dir }挖通。
making-toss = 在 { $cell } 掷硬币，结果是向{ $dir }挖通。
making-drop = { $cell } 被随机选中，变成了墙。
making-break = 拆掉 { $cell } 的墙：它在穿墙最少的那条路上。
making-loop = 随机拆掉 { $cell } 的墙。两侧本已连通，所以形成了一个回路。
making-widen = 房间与墙相间排列，行列数只能是奇数，所以复制一排墙，把旁边的房间拉长。
making-finish-perfect = 迷宫生成完毕。它没有回路，所以恰好有一个解。
making-finish = 迷宫生成完毕，从入口到出口有路可通。

making-title-frontier = 候选表：{ $size } 个房间
making-title-sets = { $size } 个集合；待处理的墙
making-title-walk = 路线：{ $size } 个墙柱
making-title-chambers = 栈：{ $size } 个区域
making-title-nothing = 不需要栈
making-entry-chamber = { $rooms } 个房间
making-entry-one-set = 两侧同一集合
making-entry-two-sets = 两侧不同集合
making-recipe = { $algorithm } · 种子 { $seed }
making-top = 生成过程
making-top-with-seed = 生成过程，种子 { $seed }
making-what-next = 按 { $solve } 求解，按 { $edit } 编辑，按 { $save } 保存，按 { $again } 再生成一个。
making-key-is-for-search = 这个键在搜索时才有用。按 { $key } 求解这个迷宫。
hint-solve = 求解
keys-go-on-or-solve = 课程的下一页，或求解正在生成的迷宫
legend-solid = 未标记
legend-frontier = 候选
legend-set = 同一集合
legend-lone-room = 单个房间的集合
legend-walk = 路线
legend-loop = 回路
legend-erased = 已擦除
legend-chamber = 区域

menu-watch-making = 选择算法和大小，观看迷宫是怎样生成的。
generator-new-title = 新迷宫
generator-about-size = 输入 行数x列数，墙也算在内，例如 21x41。
generator-about-loops = 生成之后再拆掉多大比例的内墙，0 到 1。
generator-about-seed = 随机种子相同，生成的迷宫就相同。
generator-preview-corner = 它的左上角
generator-preview-sample = 缩小的示例

help-generate-at-length =
    { help-generate }

    前六种算法生成的都是完美迷宫（连通且没有回路），恰好有一个解；用 --loops 再拆掉一些墙，解才会变多。同一个随机种子，在任何系统、任何版本上生成的迷宫都相同。加上 --watch，可以在屏幕上观看生成过程。
help-generate-usage =
    示例:
      maze-tui generate --size 21x41
      maze-tui generate --size 20x30 --algorithm wilson --loops 0.1 --seed 7
      maze-tui generate --size 101x101 --algorithm scatter -o scatter.png
      maze-tui generate --size 7x9 --algorithm prim --cell 30 -o making.gif
help-algorithm-open = 全是通道，供你砌墙
help-algorithm-solid = 全是墙，供你挖通道
help-algorithm-rooms = 排列整齐的房间，供你开门
help-generate-watch = 在屏幕上播放迷宫的生成过程
help-generate-step = 把生成到步骤 N 时的样子画成图片，写入 OUT
help-generate-steps = 把生成过程的步骤 A 到 B 做成 GIF 或幻灯片
help-generate-output = 要写入的文件：.csv 是 0/1 矩阵，.png 是图片，.gif 和 .html 是生成过程，其余是本程序的文本格式；- 表示标准输出
generate-blank = { $algorithm } 是供手工绘制的空白迷宫，没有墙可拆成回路，也没有生成过程可看
generate-too-large-to-watch = { $size } 太大，无法逐步演示：最多 { $limit } 格
generate-watch-needs-terminal = --watch 需要在终端中运行；用 -o 文件名.gif 可以把生成过程存为动图

### A maze for paper, and reading pictures

help-export-style = 绘图风格
help-style-screen = 与屏幕上一样，带说明文字、行列号和图例
help-style-print = 供打印：白底黑色细墙，只有标题和出入口。加上 --solved 则画出一个解
help-export-solved = 画出一条最短路径，或者 --solver 找到的最好的路径
print-untitled = 迷宫
print-has-no-place = --style print 只画迷宫和一条路径，所以不能与 { $flag } 同时使用
print-is-no-gif = --style print 可以生成 .svg、.png 或 .html，不能生成 .gif
print-has-no-solution = 说明：这个迷宫无解
export-letters-missing = { $number ->
    [1] 本机的字体里都没有 { $letters }，只能画成方框；存为 SVG 则仍是文字
   *[other] 有 { $number } 个字符（如 { $letters }）在本机的字体里都找不到，只能画成方框；存为 SVG 则仍是文字
}
read-carried-changed = 这张图片导出之后被修改过，画面可能已经与它内嵌的迷宫不一致
read-carried-changed-hint = 要打开导出时的那个迷宫，请加上 --wall { $wall }
read-carried-damaged = 这张图片内嵌的迷宫已损坏，或者超过了 { $limit } MiB 的上限
read-grey-unclear = 图片中有些房间是灰色的，分不清是墙还是通道
keys-thin-walls = 切换细墙、方块墙
zoomed-in-to-cells = 已放大，每个格子都看得清了。按 { $key } 可再看整个迷宫。
caption-found = 结束 · 找到 { length-in-moves }
caption-found-and-cost = 结束 · 找到 { length-and-cost }
making-ends = 迷宫到步骤 { $step } 就生成完了。
generate-step-after-end = 说明：迷宫到步骤 { $step } 就生成完了
keys-solve-made-maze = 求解生成好的迷宫
edit-tool-in-hand = { $paint ->
    [wall] 用鼠标拖动，可以用墙再画一个。
    [floor] 用鼠标拖动，可以用通道再画一个。
   *[other] 用鼠标拖动，可以用代价 { $paint } 再画一个。
}
edit-one-of-goals = 这是 { $goals } 个出口之一。在出口上按 { $key } 可以删除它。
edit-shape-not-laid = 没有保存：请先按 { $lay } 画好图形，或按 { $cancel } 放弃它。
recovery-kept-for-other-maze = 对另一个迷宫的未保存修改还在，可以在菜单（{ $key }）里找到。
screen-picture-saved-with-note = 已保存 { $name }，但是{ $note }。
legend-found = 找到的路径
export-ending-worked-out = 这次搜索的步骤太多，无法在这里逐步运行。图中是它的最终结果。

making-entry-opened = 已拆掉
legend-post = 墙柱
generate-picture-needs-file = 要画出生成过程，请用 -o 指定以 .gif、.svg、.png 或 .html 结尾的文件名；--watch 可以在屏幕上播放

test-solvable-hint = 如果题目保证迷宫一定有解，请加上 --solvable。
stats-open = 可通的格子
stats-unreachable = 到不了的格子
stats-dead-ends = 死胡同
stats-forks = 岔路口
stats-loops = 回路
stats-moves = 最优解的步数
stats-least-cost = 最优解的代价
stats-decisions = 沿途的岔路口
stats-false-branch = 最长的岔道
stats-no-solution = 这个迷宫无解。
stats-head-solver = 算法
stats-head-entered = 进入格数
stats-head-held = 最多暂存
stats-head-moves = 步数
stats-head-cost = 代价
stats-head-result = 结果
stats-best = 最优
stats-worse = 不是最优
stats-missed = 没找到解
stats-none-to-find = 无解
stats-too-long = 耗时太长
stats-budget = 耗时太长，指超过 { $steps } 个步骤。
progress-measuring = 正在统计
help-stats = 统计迷宫的各项指标，并比较各个算法的表现
help-stats-long =
    { help-stats }

    统计到不了的格子、死胡同、岔路口和回路各有多少，最优解沿途有几个岔路口，走错时最长的岔道有多长；然后把每个算法都运行到结束。步骤太多的算法记为耗时太长。
help-stats-examples =
    示例:
      maze-tui stats mazes/all-paths.txt
      maze-tui stats mazes/shortest.txt --moves 8 --format json
help-stats-format = 统计结果的输出格式
help-stats-format-text = 两张表
help-stats-format-json = 一个 JSON 对象
stats-title = 统计
edit-stats = { $unreachable } 格到不了，{ $dead_ends } 个死胡同，{ $loops } 个回路
edit-stats-with-solution = { edit-stats }，沿途 { $decisions } 个岔路口，最长岔道 { $branch }
screen-legend-unreachable = 到不了
edit-line = { $paint ->
    [wall] 用墙画直线，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
    [floor] 用通道画直线，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
   *[other] 用代价 { $paint } 画直线，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
}
edit-rectangle = { $paint ->
    [wall] 用墙画矩形，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
    [floor] 用通道画矩形，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
   *[other] 用代价 { $paint } 画矩形，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
}
edit-filled-rectangle = { $paint ->
    [wall] 用墙画实心矩形，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
    [floor] 用通道画实心矩形，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
   *[other] 用代价 { $paint } 画实心矩形，{ $rows }×{ $cols }。请移动光标，或用鼠标拖动。
}
edit-nothing-changed = 没有格子发生变化。
edit-is-changing = 正在修改迷宫，请稍候。
keys-statistics = 统计，以及各算法的对比表
keys-line = 画直线
keys-rectangle = 画矩形
keys-block = 画实心矩形
keys-lay = 确定，画出直线或矩形
keys-fill = 填充光标所在的区域
keys-shapes = 直线、矩形、实心矩形
keys-fill-short = 填充区域
keys-statistics-short = 统计
hint-line = 直线
hint-rectangle = 矩形
hint-fill = 填充
hint-lay = 确定
hint-wall-or-floor = 墙或通道
mouse-right-fill-help = 编辑时，填充一个区域
mouse-shape-help = 编辑时，先按直线或矩形的键，再拖动画出
saving-title = 正在保存
waiting-moment = 请稍候。
waiting-percent = 正在处理（{ $percent }%）
help-export-stats = 在迷宫旁边画出它的统计数据和各算法的对比表
memory-too-little = 迷宫太大，内存不足，无法完成这个操作。
memory-some-left-out = 内存紧张，所以略去了时间轴或部分数据。
memory-plain-solver = 内存不足，无法运行所选的算法，已改用当前这个。
terminal-aborted = maze-tui 异常退出，很可能是因为系统无法再分配内存。下次打开这个迷宫时，可以恢复未保存的修改。
export-end-out-of-reach = 说明：{ $solver } 要运行太久才能结束，所以图中是步骤 { $step }

command-mistyped =
    { $word }：没有这个命令或文件
    建议：是不是想写 `maze-tui { $command }`？
command-unknown =
    { $word }：没有这个命令或文件
    建议：`maze-tui --help` 会列出全部命令
command-not-first =
    第一个词不是命令时，maze-tui 只接受一个文件
    建议：请把命令写在文件和选项之前，例如 `maze-tui solve FILE --solver bfs`
keys-type-quiz = 再输入 quiz：预测每一步
keys-pages = 上一页、下一页
keys-choices = 回答本页的问题
edit-no-solution = 无解：从入口到不了任何出口。

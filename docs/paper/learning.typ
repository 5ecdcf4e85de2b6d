#import "lib.typ": *

= Learning the area game <sec-learning>

#block(sticky: true)[This section carries out the programme in Section 3 of the report.]

== What the learner sees

#let order(ply) = calc.floor(calc.log(float(row("area_table_size", ply: ply).positions)))
The report first planned to use Q-learning, which keeps a table of the worth of each move in each position, and found the table too large. We agree. A site forbids only a small disc, so even up to symmetry there are over $10^#order(4)$ positions after two turns, and over $10^#order(10)$ at the end.
On #rows("area_tabular_q").len() tiny boards, though, such a table did reach the exact value.

A learner must therefore describe a position by a few numbers, its _encoding_. We compared four.

- _Coordinates_ are those of the sites.
- The _image_ is a coarse picture of the diagram.
- _Fields_ are coarse pictures of what each move would take, and of the distances to each colour.
- _Regions_ are a few measures of each site's region, such as its area and the most that a new site could take from it.

#let error(name) = estimate(row("area_encodings", encoding: name, symmetries: 8), key: "error", digits: 0)
From each we trained a small network to predict the final margin of greedy games (@tab-encodings). Coordinates and image hold only the position. Fields and regions also hold what a move would take, and they predict better.
The mean error is #error("image") cells from the image, and #error("regions") from the regions.

== Two recipes

The report's recipe trains a CNN on a hundred random games, adds a hundred of its own, and repeats. It does not say how a move is chosen. In our reading, _ReportCNN_, the network predicts the final margin from the image, and the player takes the best of a few dozen random moves.

The recipe that worked best learns from search. Its network has two parts, or _heads_.

- The _margin head_ estimates the final lead $V(s)$ of the player to move in a position $s$. It is one perceptron on the regions for each ply.
  In self-play it appraises about a hundred moves $m$ in each position, and is trained towards the best of them, $max_m (-V(s + m))$. The last move is counted and not estimated, so true results spread backwards.
- The _policy head_ is a CNN on the fields, and learns all of those appraisals. It draws two coarse pictures $a$ and $b$, and scores each move on the full grid as $a(m) + b(m) g(m)$, where $g(m)$ is the area that the move takes.

The player _Network_ makes the best-scored move, and never tries a reply. _NetworkSearch_ searches the network's favourite moves, guided by the margin head, in no more time than Search.

#let learner(name) = row("area_learners", learner: name)
#let gets(name) = proportion(learner(name), key: "greedy_share", ends: "greedy_", digits: 1)
#let long = select("area_training_log", run: "long").last()
We also trained the margin head alone (_Perceptron_), Q-learning with a linear function of the regions (_QLearning_), and a player that copies its nearest neighbours among earlier games (_NearestNeighbour_). After at most
#count(calc.max(..rows("area_learners").map(r => float(r.seconds)))) seconds each on one core, their shares of the board against Greedy were #gets("Perceptron"), #gets("QLearning") and #gets("NearestNeighbour"), beside
#gets("Network") for Network and #gets("ReportCNN") for ReportCNN (@fig-learning). 

In that short time the report's recipe stalls, and we did not train it for longer. A likely cause is that it gets one noisy number from a game, where search gives a hundred from a position.
A longer run of Network, of #count(long.games) games in #count(float(long.seconds) / 60) minutes, gave the _self-taught_ network. Its strength levelled off in the first quarter of that time, so it has converged for this design, which is not to say that it is optimal.

#plot("area_learning")[Strength against training time, with 95% intervals over the test games, which start with two random plies. Each learner was trained once.] <fig-learning>

== A better teacher <sec-teaching>

#let lessons = rows("area_teaching_margins")
#let head-error(key) = count(row("area_teaching_margins", ply: 6).at(key))
#let course = rows("area_teaching_moves").last()
#let taught(player, opponent) = row("area_taught_matches", player: player, opponent: opponent)
#let ahead(..pair) = estimate(taught(..pair), key: "lead", digits: 0, sign: true)
A teacher that looks one ply ahead is only as good as the margin head that it asks. So we improved that head with the search of @sec-champion, and taught the network again, on games with random, scripted and its own openings (@fig-teaching). Everywhere below, Network is the result. There were two steps.

+ The margin head learned that search's values of #num(column(lessons, "positions").sum() / 1e6, digits: 1) million positions, from the last ply backwards. After plies 6 to 8 a narrow search plays to the end. Earlier, it looks one ply ahead and asks the improved head. After ply 6, its root-mean-square error on held-out positions fell from #head-error("error_before") cells to #head-error("error_after").
+ That head then valued the moves of #count(course.games) games, for the network to learn. Good moves differ by less than a pixel of the fields, so we added a _move head_. It is a perceptron on the exact shapes of the regions just after a move, and its score is added to the policy head's.
  The move head does nearly all the work: on new lessons its choice loses #num(course.loss_alone, digits: 1) cells against the teacher's, and #num(course.loss, digits: 1) with the CNN.

We tested on #count(int(taught("Network", "Self-taught").games) / 2) fresh openings of two random plies, each in both colours. Network leads the self-taught network by #ahead("Network", "Self-taught") cells a game.
Against a player that asks the new margin head about every legal move, its lead is #ahead("Network", "One ply"), so it has about caught up with its teacher.
The search itself gains nothing that we can measure from its new guide: it leads itself with the old one by #ahead("Champion", "Self-taught Champion").

== The ladder

#let versus(player, opponent, opening) = row("area_ladder", opening: opening, player: player, opponent: opponent, colour: "both")
#let scores(..key) = proportion(versus(..key), key: "score")
From the empty board, good players repeat the same few games. So in our tournament, the _ladder_, each game starts with two random plies, and each such opening is played in both colours (@fig-ladder).

Network scores #scores("Network", "Random", 2) against Random, and #scores("Network", "Greedy", 2) against Greedy. Convolutions do not explain that strength. Perceptron has none and scores #scores("Perceptron", "Greedy", 2) against Greedy, while ReportCNN scores #scores("ReportCNN", "Greedy", 2).
What Network and Perceptron share is that they are taught by search, and given what each move takes.

NetworkSearch scores #scores("NetworkSearch", "Rollout", 2) against Rollout, and #scores("NetworkSearch", "Search", 2) against Search. After four random plies, which often decide the game, those scores are #scores("NetworkSearch", "Rollout", 4) and #scores("NetworkSearch", "Search", 4).

#let misfit = row("area_rating_fit", player: "Rollout", opponent: "Greedy")
#let fits = rows("area_rating_fit")
We sum up the ladder in Bradley–Terry ratings. They are on the Elo scale, on which a lead of 400 points means odds of ten to one. Their intervals allow for the openings that all pairs share.
A single rating is only a rough guide: the predicted score lies outside the measured interval in #fits.filter(r => float(r.predicted) < float(r.low) or float(r.predicted) > float(r.high)).len() of #fits.len() matches.
Rollout, for one, plans against a greedy opponent. It scores #proportion(misfit, key: "score") against Greedy, where its rating predicts #percent(misfit.predicted).

#plot("area_ladder")[Ratings with 95% intervals, and the matches behind them. QuickSearch is Search with a thirtieth of its effort. Champion (@sec-champion) played openings of its own.] <fig-ladder>

== What the network learned <sec-learned>

#let habit(name, ply) = proportion(row("area_habits", habit: name, player: "Network", ply: ply))
#let foreseen(ply) = proportion(row("area_decided", forecast: "margin head", ply: ply), key: "right")
Network first takes the _quarter points_, the centres of the board's four quarters (@fig-area-openings). So did the self-taught network, which had seen no script. At ply 3 Network plays within 8 cells of one in #habit("quarter", 3) of positions, and takes only #habit("takes", 3) of the area on offer.
It _hugs_ an opposing site, by playing within 12 cells of it, mostly late in the game (@fig-habits). The winning strategy that we test on a circle starts in a like way, on equally spaced points (@sec-known-theory).

Those early plies decide most games. Between strong players the margin head foresees the winner in #foreseen(2) of games after ply 2, in #foreseen(4) after ply 4, and in #foreseen(8) after ply 8. The count of cells on the board says almost nothing.

#plot("area_openings")[How Network and Greedy value each move. Brighter is better, and the star is the choice.] <fig-area-openings>

#let thumb(rule, opponent, colour) = row("area_rules_of_thumb", rule: rule, opponent: opponent, colour: colour)
#let wins(rule) = proportion(thumb(rule, "Greedy", "Red"), key: "wins")
#let quarters(opponent) = {
  let r = thumb("quarter points first", opponent, "Blue")
  [#count(float(r.wins) * int(r.distinct)) of #r.distinct]
}
A person can use this. As Red against itself, Greedy wins #wins("no rule") of distinct games. If it puts its first two sites on quarter points, it wins #wins("quarter points first"), though only #thumb("quarter points first", "Greedy", "Red").distinct of those games are distinct.
Other advice helps less, or harms. If Greedy allows for Blue's last reply it wins #wins("reply in mind"), and with an opening in the centre #wins("centre first").

The rule is a hard test for stronger players too. As Blue from the empty board, Greedy with two quarter points won #quarters("Network") distinct games against Network, and #quarters("NetworkSearch") against NetworkSearch. As Red it won none.
#assert(("Network", "NetworkSearch").all(name => float(thumb("quarter points first", name, "Red").wins) == 0))
With its points shifted at random by up to two cells, it won #taught("Network", "Script").losses of #taught("Network", "Script").games games against Network, and #taught("Self-taught", "Script").losses against the self-taught network (#taught("Network", "Script").distinct and #taught("Self-taught", "Script").distinct of the games are distinct). Network's lessons included such openings, so that shows only that a known weakness was partly mended.

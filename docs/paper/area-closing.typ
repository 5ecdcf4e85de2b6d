#import "lib.typ": *

= Conclusion

The report asked two questions. Greedy play is not optimal, and that is proved. Who has the advantage is settled for up to three turns: the first player with one, and the second with two or three. For the report's own five turns, searches and attacks point to the second player, but prove nothing.
The report's programme works if the learner is taught by search and is told what each move takes. But self-play alone would not have answered its first question.

*Limits.* Our exact results are for the grid, with our reading of the rules, and do not carry over to a continuous board. The value of three turns on the full board rests on the solver, as the separate check only samples it.
The report does not say how its CNN moves, so our figures for it are for our reading too.
Each learner was trained once, so the intervals cover the games played and not the luck of training.
A player's strength is measured against our other players, which may share its blind spots, and so may the strongest attackers of Champion. No player has been tested against people, or against the program of #cite(<bouzy2011>, form: "prose").

*Open questions.*

+ Can Blue's lead be proved for four turns, and for five?
+ Does it survive on a continuous board, and as the spacing shrinks?
+ Who is ahead under other metrics, or with more players? We solved tiny boards, but on larger ones the effects that we measured lie within our method's error (@sec-variants).

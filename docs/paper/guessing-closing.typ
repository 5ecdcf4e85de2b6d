#import "lib.typ": *

= Conclusion

A screen that shows only the gap to an opponent gives the target away quickly. With exact gaps, four guesses always suffice in the plane and six on the sphere, and no fewer do.
The guarantees come from guesses that are sure to improve, and not from guesses that are likely to win. A player who cares for the mean should do the opposite, and then needs #estimate(row("bayes", country: "square")) guesses against a uniform opponent on the square.

*Limits.* The guarantees for all rounds need exact gaps. Those for rounded gaps depend on the opponent's distance, and are proved in the plane only. We do not know how GeoGuessr rounds its gaps, so we vary the step. The lower bound of $m + 2$ is proved for flat space only.
The proved bound on the mean is weak. Our view that Bayes is nearly the best rests on a search. So does our estimate of the turn-based game's value, which covers only the replies that we tried.

Where the preprint leaves a choice open, such as the size of the medoid's sample, our figures are for our reading of it. The fitted prior was tested only in simulation, and comes from one player's duels, which allow one guess a round.
Our Battle Royale assumes some of its rules, and we found no log of real games to check it against.
No strategy has been tested against people.

*Open questions.*

+ Which countries that are not convex allow four guesses from inside?
+ Is there a guarantee under rounding on the whole sphere?
+ What is the least mean on the square?
+ What is the best chance $p$ of @thm-secret, and can A secure more than $1 - 2 p$?
+ What is an equilibrium of Battle Royale?

// Both papers state these standards, so that each can be read alone.

== Evidence

We call a result _proved_ only where we give a proof, or describe an exhaustive computation. All others are _measured_.
A measured mean or proportion comes with a 95% interval, in brackets. It is Student's for a mean and Wilson's for a proportion of games, unless we say otherwise, and it covers the luck of the games played and nothing else.
Where a sentence sums up many measurements, their intervals are in the figure or table that it cites. Plain counts, extremes, timings and the abstract have none.

Strategies that are compared meet the same instances, and their differences are paired. They were tuned on other instances than those reported, and none towards a published number.
A strategy is a function of what its player can see, and a referee enforces the rules. All players are simulated.

Each experiment is a notebook in the geogame repository. The command `make figures` reruns them and sets this paper, which reads its results from their tables.
The longest runs have commands of their own; their raw output is stored, and analysed anew each time. Every random draw comes from a stream that depends only on a root seed and a label, so no result depends on how the work is spread over processors.

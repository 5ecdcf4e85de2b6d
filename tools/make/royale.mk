# Battle Royale's long runs. Their raw output is committed, and `make figures` only reads it.
.PHONY: royale-card royale-replies royale-games royale-beliefs royale-benchmark

royale-card: $(ENV) ## Battle Royale: search for the rule on the card (20 core-minutes; resumes)
	$(LONG) notebooks/long/royale_card.ipynb

royale-replies: $(ENV) ## Battle Royale: search for best replies to Veteran (50 core-minutes; resumes)
	$(LONG) notebooks/long/royale_replies.ipynb

royale-games: $(ENV) ## Battle Royale: the games behind notebooks 41 and 42 (40 core-minutes; resumes)
	$(LONG) notebooks/long/royale_games.ipynb

royale-beliefs: $(ENV) ## Battle Royale: test the belief against the truth (8 core-minutes; resumes)
	$(LONG) notebooks/long/royale_beliefs.ipynb

royale-benchmark: $(ENV) ## Battle Royale: time each strategy's moves (half a minute)
	OMP_NUM_THREADS=1 $(PUBLISH) notebooks/long/royale_benchmark.ipynb

build/stamps/41_battle_royale build/stamps/42_royale_advice: data/royale_games.csv \
	$(call sources,geogame/geometry geogame/guessing)
build/stamps/41_battle_royale: data/royale_games_lobbies.csv data/royale_beliefs.csv data/royale_replies.csv

$(PAPERS): data/royale_benchmark.csv

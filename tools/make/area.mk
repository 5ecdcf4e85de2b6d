# The area game's long runs. Their raw output is committed, and `make figures` only reads it.
.PHONY: train teach area-taught area-matches area-ladder area-thumbs area-encodings area-benchmark

train: $(ENV) ## Area game: train the shipped models again (35 core-minutes, and then `make teach`; resumes)
	$(LONG) notebooks/long/area_train.ipynb
	$(MAKE) teach

teach: $(ENV) ## Area game: teach Network from Champion's search (an hour of one core; resumes)
	$(LONG) notebooks/long/area_teach_margins.ipynb
	$(LONG) notebooks/long/area_teach_moves.ipynb

area-taught: $(ENV) ## Area game: the taught network against the self-taught one (10 core-minutes; resumes)
	$(LONG) notebooks/long/area_taught.ipynb

area-matches: $(ENV) ## Area game: matches between the players that do not learn (15 core-minutes; resumes)
	$(LONG) notebooks/long/area_matches.ipynb

area-ladder: $(ENV) ## Area game: games of the learned players (20 core-minutes; resumes)
	$(LONG) notebooks/long/area_ladder.ipynb

area-thumbs: $(ENV) ## Area game: games of Greedy with each rule of thumb (5 core-minutes; resumes)
	$(LONG) notebooks/long/area_thumbs.ipynb

area-encodings: $(ENV) ## Area game: fit a network to each encoding of the board (2 minutes)
	$(PUBLISH) notebooks/long/area_encodings.ipynb

area-benchmark: $(ENV) ## Area game: time the engine and the players (2 minutes)
	OMP_NUM_THREADS=1 $(PUBLISH) notebooks/long/area_benchmark.ipynb

build/stamps/21_area_players: data/area_games_matches.csv
build/stamps/30_area_encodings: data/area_encodings.csv
build/stamps/31_area_learning: data/area_training_log.csv data/area_games_taught.csv \
	data/area_teaching_margins.csv data/area_teaching_moves.csv
build/stamps/32_area_ladder: data/area_games_ladder.csv
build/stamps/33_area_questions: build/stamps/20_area_rules build/stamps/32_area_ladder \
	$(patsubst %,data/area_games_%.csv,matches selfplay openings lapses scripted)
build/stamps/34_area_strategy: data/area_games_ladder.csv data/area_games_thumbs.csv \
	data/area_self_taught.safetensors

$(PAPERS): $(call plain,data/area_benchmark*.csv)

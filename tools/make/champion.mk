# Champion's long runs. Their raw output is committed, and `make figures` only reads it.
.PHONY: area-champion area-exploits area-value area-deep area-book area-reviews area-other-rules

area-champion: $(ENV) ## Area game: Champion's games on the ladder (7 core-minutes; resumes)
	$(LONG) notebooks/long/area_champion.ipynb

area-exploits: $(ENV) ## Area game: attempts to exploit Champion (3 core-minutes; resumes)
	$(LONG) notebooks/long/area_exploits.ipynb

area-value: $(ENV) ## Area game: search the game from its start (2 core-minutes; resumes)
	$(LONG) notebooks/long/area_value.ipynb

area-deep: $(ENV) ## Area game: the same search, far longer and from four seeds (an hour of one core; resumes)
	$(LONG) notebooks/long/area_deep.ipynb

area-book: $(ENV) ## Area game: write Champion's opening book, attack it and mend it (an hour of one core; resumes)
	$(LONG) notebooks/long/area_book.ipynb

area-reviews: $(ENV) ## Area game: review games of the ladder (5 core-minutes; resumes)
	$(LONG) notebooks/long/area_reviews.ipynb

area-other-rules: $(ENV) ## Area game: Champion against Search on three other boards (37 core-minutes; resumes)
	$(LONG) notebooks/long/area_other_rules.ipynb

build/stamps/32_area_ladder: data/area_games_champion.csv
build/stamps/33_area_questions: build/stamps/36_area_value
build/stamps/35_area_champion: data/area_games_champion.csv data/area_games_exploits.csv data/area_reviews.csv \
	data/area_games_other_rules.csv
build/stamps/36_area_value: build/stamps/24_area_endings data/area_games_exploits.csv \
	data/area_value_searches.csv data/area_value_endings.csv data/area_value_deep.csv \
	data/area_book.csv data/area_games_attacks.csv

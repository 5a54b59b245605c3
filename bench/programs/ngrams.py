import sys

from sklearn.feature_extraction.text import CountVectorizer

with open(sys.argv[1], encoding="utf-8") as lines:
    print(CountVectorizer(ngram_range=(4, 4), token_pattern=r"\w+").fit_transform(lines).sum(axis=0).max())

import csv
import gzip
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

with gzip.open(sys.argv[1], "rt", encoding="utf-8") as lines:
    labels, texts = zip(*csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
make_pipeline(make_union(words, characters), LogisticRegression(C=30)).fit(texts, labels)

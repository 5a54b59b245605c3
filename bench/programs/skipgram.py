import re
import sys

from gensim.models import Word2Vec

with open(sys.argv[1], encoding="utf-8") as lines:
    paragraphs = [re.findall(r"[a-z]+(?:'[a-z]+)*", line.lower()) for line in lines]
Word2Vec(paragraphs, sg=1, vector_size=300, window=5, min_count=5, epochs=5, workers=2)

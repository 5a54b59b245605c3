# tags.py FILE: tags and lemmatises each line with spaCy's small model.
import sys

import spacy

nlp = spacy.load("en_core_web_sm", exclude=["parser", "ner"])
with open(sys.argv[1], encoding="utf-8") as lines:
    print(sum(len(doc) for doc in nlp.pipe(lines, batch_size=256)))

# spaCy's tags and names for each line of the input, as JSON Lines in the form of the annotated corpora.
import json
import sys

import spacy

nlp = spacy.load("en_core_web_lg", exclude=["parser", "lemmatizer"])
for doc in nlp.pipe((line.rstrip("\n") for line in sys.stdin), batch_size=256):
    words = [[word.idx, word.idx + len(word), f"{word.pos_} {word.tag_}"] for word in doc]
    names = [[name.start_char, name.end_char, name.label_] for name in doc.ents]
    print(json.dumps({"text": doc.text, "words": words, "entities": names}))

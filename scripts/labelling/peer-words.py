# What spaCy makes of each common word, alone and in two model-written sentences.
# A row has the word, the log of each of its three casings' share of web text, its tag alone, and its kind of name in each sentence.
import gzip
import json
import re

import spacy
import spacy_lookups_data

WORDS = 110_000
FRAMES = ["We heard a lot about {} last week.", "{} has changed since then."]

nlp = spacy.load("en_core_web_lg", exclude=["parser", "lemmatizer"])
with gzip.open(f"{spacy_lookups_data.en['lexeme_prob']}.gz") as file:
    chances = {word: chance for word, chance in json.load(file).items() if re.fullmatch(r"[A-Za-z]{2,16}", word)}
commonest, capitalised = {}, {}
for word in sorted(chances, key=chances.get, reverse=True):
    commonest.setdefault(word.lower(), word)
    if word != word.lower():
        capitalised.setdefault(word.lower(), word)
words = list(commonest)[:WORDS]


def kind(doc, frame):
    return next((name.label_ for name in doc.ents if name.start_char == frame.index("{")), "")


columns = [[doc[0].tag_ for doc in nlp.pipe((commonest[word] for word in words), batch_size=2000, disable=["ner"])]]
for frame in FRAMES:
    texts = (frame.format(capitalised.get(word, word.title())) for word in words)
    docs = nlp.pipe(texts, batch_size=2000, disable=["tok2vec", "tagger", "attribute_ruler"])
    columns.append([kind(doc, frame) for doc in docs])
for word, *labels in zip(words, *columns):
    casings = [str(chances.get(form, -21)) for form in (word, word.title(), word.upper())]
    print("\t".join([word, *casings, *labels]))

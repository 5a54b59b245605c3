import { isContainer } from '../store/container.ts';

/** The headers of the tables that are made from a text. */
const HEADERS = new Set(
  `rank,word,count,documents rank,word,count,documents,negated term,count,documents,score
 rank,count count,types types,coverage ngram,count phrase,count document,left,match,right
  word,count,score word,other,count,weight group,word,count,score,logRatio group,word,count,score,logRatio,documents
  source,target,weight label,kind,x,y document,surface,lemma,pos,reading,start,end
  document,surface,lemma,pos,reading,start,end,normal,wordClass,negated relation,word,count,score,example
  dependent,head dependent,head,count predicate,particles,arguments predicate,particles,count path,count
  word,category,score,best dimensions,r,megabytes label,probability,text label,precision,recall,f1,support
  label,predicted,probability,text fold,first,second rule,verbs,share,accuracy ending,verbs,share
  verb,reading,class,count,rule`.split(/\s+/),
);
/** A result as JSON, one as a terminal shows it, a typing history, and a report. */
const OTHER_STARTS =
  /^(?:\{"rows": \[\n|.*\n─+(?: {2}─+)+\n|kotolab typing history \d+\n|<!doctype html>\n.*\n.*\n<title>.* · kotolab<\/title>)/;

export const OWN_OUTPUT_HEAD_BYTES = 1024;

/** Whether a file that starts so is something that kotolab wrote, which must not be counted as text. */
export function isOwnOutput(head: Uint8Array): boolean {
  const start = new TextDecoder().decode(head.slice(0, OWN_OUTPUT_HEAD_BYTES));
  const [firstLine] = start.split(/\r?\n/, 1);
  return isContainer(head) || OTHER_STARTS.test(start) || HEADERS.has(firstLine.replaceAll('\t', ','));
}

import { text } from '../base/options.ts';
import { say } from './messages.ts';

export const ENCODING = text(say('encodingHelp'), 'NAME');
export const SHEET = text(say('sheetHelp'), 'NAME');

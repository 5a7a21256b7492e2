export * from './catalogue';
export * from './parse';
export * from './wordList';

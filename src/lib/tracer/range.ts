/** A stretch of one line. Lines and columns count from 1; `endColumn` is one past the end. */
export interface Range {
	line: number;
	column: number;
	endColumn: number;
}

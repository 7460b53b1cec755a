"""Games as bytes and text: the `.plog` format, the recorder, transcripts and share codes."""

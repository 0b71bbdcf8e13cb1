"""Score books that a host keeps."""

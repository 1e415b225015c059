tabulating = Looking for the pattern of this set

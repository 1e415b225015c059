tabulating = Working out Grundy values

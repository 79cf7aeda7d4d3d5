extends: morris
placing: mixed

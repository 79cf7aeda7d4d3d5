name: English
decimal: "."
and: "{first} and {last}"
or: "{first} or {last}"
unknown: There is no language “{code}”. Use {known}.
braces: The curly brackets in this text do not pair up.
placeholder: There is no placeholder “{name}”.
choice: A choice is a `select`, or a `plural` of a number, and needs a case for every value or an `other`.

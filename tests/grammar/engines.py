"""`engines.py re|pcre`: reads {"pattern", "names", "texts"}, and prints each text's groups, or null for no match."""

import ctypes
import json
import re
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint32, c_void_p

NO_MATCH, UNSET = -1, c_size_t(-1).value
# How many steps of backtracking a match may take, for any text and for each of its bytes.
STEPS, STEPS_PER_BYTE = 500, 20


def with_re(pattern, names):
    compiled = re.compile(pattern.replace("(?<", "(?P<"))
    return lambda text: (match := compiled.search(text)) and [match[name] for name in names]


def with_pcre(pattern, names):
    library = ctypes.CDLL("libpcre2-8.so.0")

    def call(name, result, *arguments):
        function = getattr(library, f"pcre2_{name}_8")
        function.restype = result
        value = function(*arguments)
        return c_void_p(value) if result is c_void_p else value

    source, place = pattern.encode(), (byref(c_int()), byref(c_size_t()))
    code = call("compile", c_void_p, source, c_size_t(len(source)), 0, *place, None)
    assert code.value, "PCRE refuses the pattern"
    data, context = call("match_data_create", c_void_p, 64, None), call("match_context_create", c_void_p, None)
    spans = call("get_ovector_pointer", POINTER(c_size_t), data)
    numbers = [call("substring_number_from_name", c_int, code, name.encode()) for name in names]

    def groups(text):
        subject = text.encode()
        call("set_match_limit", c_int, context, c_uint32(STEPS + STEPS_PER_BYTE * len(subject)))
        count = call("match", c_int, code, c_char_p(subject), c_size_t(len(subject)), c_size_t(0), 0, data, context)
        assert count >= NO_MATCH, f"error {count} of PCRE on {text[:80]!r}"
        is_set = [number < count and spans[2 * number] != UNSET for number in numbers]
        found = [
            subject[spans[2 * it] : spans[2 * it + 1]].decode() if has else None for it, has in zip(numbers, is_set)
        ]
        return None if count == NO_MATCH else found

    return groups


job = json.load(sys.stdin.buffer)
groups = {"re": with_re, "pcre": with_pcre}[sys.argv[1]](job["pattern"], job["names"])
json.dump([groups(text) for text in job["texts"]], sys.stdout)

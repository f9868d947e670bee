#pragma once

#include <string>

namespace exprism {

/// Makes one character of a letter and the accent that follows it, as Unicode's form NFC does, for the Latin, Greek and
/// Cyrillic alphabets of Europe. The two spellings look alike, and macOS writes the longer.
void composeAccents(std::string& text);

}  // namespace exprism

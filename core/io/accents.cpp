#include "io/accents.h"

#include <array>

namespace exprism {
namespace {

struct Accent {
  std::string_view mark;
  /// Each bare letter, followed by its accented form.
  std::string_view pairs;
};

constexpr std::array accents{
    Accent{"\u0300", "AÀEÈIÌOÒUÙaàeèiìoòuùЕЀИЍеѐиѝ"},
    Accent{"\u0301", "AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźΑΆΕΈΗΉΙΊΟΌΥΎΩΏϊΐαάεέηήιίϋΰοόυύωώГЃКЌгѓкќ"},
    Accent{"\u0302", "AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷ"},
    Accent{"\u0303", "AÃNÑOÕaãnñoõIĨiĩUŨuũ"},
    Accent{"\u0304", "AĀaāEĒeēIĪiīOŌoōUŪuū"},
    Accent{"\u0306", "AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуў"},
    Accent{"\u0307", "CĊcċEĖeėGĠgġIİZŻzż"},
    Accent{"\u0308", "AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋЕЁІЇеёії"},
    Accent{"\u030A", "AÅaåUŮuů"},
    Accent{"\u030B", "OŐoőUŰuű"},
    Accent{"\u030C", "CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž"},
    Accent{"\u0326", "SȘsșTȚtț"},
    Accent{"\u0327", "CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ"},
    Accent{"\u0328", "AĄaąEĘeęIĮiįUŲuų"},
};

/// All the letters above take one or two bytes.
std::string_view takeLetter(std::string_view& text) {
  const std::string_view letter = text.substr(0, (text[0] & 0x80) == 0 ? 1 : 2);
  text.remove_prefix(letter.size());
  return letter;
}

}  // namespace

void composeAccents(std::string& text) {
  if (text.find('\xCC') == std::string::npos) return;
  for (auto [mark, pairs] : accents) {
    while (!pairs.empty() && text.find(mark) != std::string::npos) {
      const std::string apart = std::string(takeLetter(pairs)).append(mark);
      const std::string_view whole = takeLetter(pairs);
      for (auto at = text.find(apart); at != std::string::npos; at = text.find(apart, at))
        text.replace(at, apart.size(), whole);
    }
  }
}

}  // namespace exprism

#include "io/barcodes.h"

#include "base/data.h"
#include "io/text.h"

namespace exprism {

std::optional<Barcode> barcodeIn(std::string_view name) {
  const std::string start = lowerCase(name.substr(0, 6));
  const bool isTcga = start.starts_with("tcga");
  if (!isTcga && start != "target") return std::nullopt;
  Barcode barcode{std::string(name)};
  for (char& letter : barcode.whole)
    letter = isLetter(letter) ? static_cast<char>(letter & ~0x20) : isDigit(letter) ? letter : '-';
  const auto parts = splitAt(barcode.whole, '-');
  if (parts.size() < 3 || !isAnyOf(parts[0], {"TCGA", "TARGET"}) || parts[1].size() != 2 ||
      parts[2].size() != (isTcga ? 4 : 6)) {
    return std::nullopt;
  }
  barcode.patient = barcode.whole.substr(0, parts[0].size() + parts[1].size() + parts[2].size() + 2);
  if (parts.size() > 3 && parts[3].size() >= 2 && isDigits(parts[3].substr(0, 2)))
    barcode.tissue = parts[3].substr(0, 2);
  return barcode;
}

bool isNormalBarcode(std::string_view name) {
  const auto barcode = barcodeIn(name);
  return barcode && barcode->tissue.starts_with('1');
}

}  // namespace exprism

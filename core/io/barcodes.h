#pragma once

#include <optional>
#include <string>
#include <string_view>

// The barcodes of TCGA and TARGET, which name a patient and then a tissue: TCGA-AA-0001-01A, TARGET-30-PAAPFA-01A.
namespace exprism {

struct Barcode {
  /// In capitals and with hyphens, however it was spelt.
  std::string whole;
  std::string patient;
  /// Two digits; empty in a patient's barcode.
  std::string tissue;

  /// A primary solid tumour, or a primary blood cancer from blood or marrow.
  [[nodiscard]] bool isPrimary() const { return tissue == "01" || tissue == "03" || tissue == "09"; }
};

std::optional<Barcode> barcodeIn(std::string_view name);

/// Tissue codes 10 to 19.
bool isNormalBarcode(std::string_view name);

}  // namespace exprism

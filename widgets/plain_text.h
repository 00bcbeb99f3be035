#pragma once

#include <QString>

/// Qt often reads text as HTML, or & as a mnemonic. These functions make it show a user's text literally.
namespace tiebreak {

QString plainToolTip(const QString& text);
/// Escapes & in the text of a button, a menu or a tab.
QString withoutMnemonics(QString text);

} // namespace tiebreak

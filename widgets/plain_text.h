#pragma once

#include <QString>

/// Qt takes text for HTML or for mnemonics wherever it can. These keep users' text as text.
namespace tiebreak {

QString plainToolTip(const QString& text);
/// For buttons, menus and tabs.
QString withoutMnemonics(QString text);

} // namespace tiebreak

#pragma once

#include <QString>

#include <vector>

namespace tiebreak {

struct Language {
    QString code;
    /// In that language.
    QString name;
};

std::vector<Language> languages();
bool isLanguage(const QString& code);
/// The code of the one in use. Any thread may ask.
QString language();
/// Takes a code; anything else means the system's. Text that was translated before stays as it is.
void setLanguage(const QString& code);

} // namespace tiebreak

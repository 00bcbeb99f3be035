#include "app/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <unicode/locid.h>

#include <atomic>

namespace tiebreak {
namespace {

/// Turns "%n record(s)" into proper English, so that the source language needs no catalog.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* text, const char* /*comment*/, int count) const override
    {
        if (count < 0)
            return {};
        return QString::fromUtf8(text).replace("(s)", count == 1 ? QString() : QString("s"));
    }
};

std::atomic<std::size_t> languageInUse = 0;

/// Finds the first wanted language that Tiebreak has, and falls back on English.
std::size_t findLanguage(const QStringList& wanted)
{
    const std::vector<Language> known = languages();
    for (const QString& name : wanted) {
        if (const auto found = std::ranges::find(known, name.section('-', 0, 0), &Language::code); found != known.end())
            return found - known.begin();
    }
    return 0;
}

} // namespace

std::vector<Language> languages()
{
    return {{"en", "English"}, {"fr", "Français"}};
}

bool isLanguage(const QString& code)
{
    return std::ranges::count(languages(), code, &Language::code) > 0;
}

QString nameOfLanguage(const QString& code)
{
    if (QLocale::codeToLanguage(code) == QLocale::AnyLanguage)
        return {};
    icu::UnicodeString name;
    icu::Locale(qPrintable(code)).getDisplayLanguage(icu::Locale(qPrintable(language())), name);
    return QString::fromUtf16(name.getBuffer(), name.length());
}

QString language()
{
    return languages()[languageInUse].code;
}

void setLanguage(const QString& code)
{
    const QLocale system = QLocale::system();
    languageInUse = findLanguage(QStringList{code} + system.uiLanguages());
    // Keep the system's number format, unless the user asked for a language other than the system's.
    const QLocale chosen(language());
    QLocale::setDefault(code == language() && chosen.language() != system.language() ? chosen : system);

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(new EnglishPlurals(application));
    for (const QString& catalog :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/tiebreak_")}) {
        if (auto* translator = new QTranslator(application); translator->load(catalog + language()))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace tiebreak

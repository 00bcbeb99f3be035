#include "app/base/application.h"

#include "app/base/platform.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTranslator>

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

} // namespace

QString version()
{
    return TIEBREAK_VERSION;
}

void setUpApplication()
{
    QCoreApplication::setOrganizationName("tiebreak");
    QCoreApplication::setApplicationName("tiebreak");
    QCoreApplication::setApplicationVersion(version());
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    platform::reportOversizedWritesAsErrors();
    platform::tuneAllocator();
}

QString userDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tiebreak";
}

QString userCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tiebreak";
}

QString workingCopiesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Tiebreak";
}

} // namespace tiebreak

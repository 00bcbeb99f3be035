#include "ui/common/preferences.h"

#include "app/base/hash.h"
#include "app/base/text.h"
#include "app/base/tr.h"

#include <QFileInfo>
#include <QSettings>
#include <QSplitter>

namespace tiebreak::preferences {
namespace {

/// The name is hashed because it may contain characters that a QSettings key cannot.
QString keyFor(const QString& group, const QString& name)
{
    return group + '/' + toQString(toHex(hashBytes(name.toStdString())));
}

QString placeKey(const QString& source, Mode mode)
{
    return keyFor(mode == Mode::Open ? QString("places") : QString("blind_places"), source);
}

QString presetsKey(const Codebook& codebook)
{
    QStringList firstNames;
    for (const Question& question : codebook.questions)
        firstNames << toQString(question.names().back());
    // Amendments add questions at the end, and the presets from before them still hold.
    const QStringList stored = QSettings().allKeys();
    for (qsizetype count = firstNames.size(); codebook.edition > 0 && count > 0; --count) {
        if (QString key = keyFor("presets", firstNames.first(count).join('\n')); !stored.filter(key).isEmpty())
            return key;
    }
    return keyFor("presets", firstNames.join('\n'));
}

QString readingKey(bool hasCharts)
{
    return hasCharts ? QString("reading/with_charts") : QString("reading/without_charts");
}

} // namespace

QString damage()
{
    const QSettings settings;
    const QFileInfo file(settings.fileName());
    if (settings.status() != QSettings::FormatError && (!file.exists() || file.size() > 0))
        return {};
    return Tr::
        tr("The settings in %1 were empty or damaged, so your name and layout start afresh. No label is kept there.")
            .arg(file.filePath());
}

theme::Appearance appearance()
{
    return static_cast<theme::Appearance>(std::clamp(QSettings().value("appearance").toInt(), 0, 2));
}

void setAppearance(theme::Appearance appearance)
{
    QSettings().setValue("appearance", static_cast<int>(appearance));
}

QString language()
{
    return QSettings().value("language").toString();
}

void setLanguage(const QString& code)
{
    QSettings().setValue("language", code);
}

bool showsTables()
{
    return QSettings().value("tables").toBool();
}

void setShowsTables(bool showsTables)
{
    QSettings().setValue("tables", showsTables);
}

int textZoom()
{
    return std::clamp(QSettings().value("text_zoom").toInt(), -2, 10);
}

void setTextZoom(int steps)
{
    QSettings().setValue("text_zoom", steps);
}

QHash<QString, QKeySequence> keys()
{
    QHash<QString, QKeySequence> chosen;
    for (const auto& [id, key] : QSettings().value("keys").toMap().toStdMap())
        chosen[id] = QKeySequence(key.toString(), QKeySequence::PortableText);
    return chosen;
}

void setKey(const QString& actionId, const QKeySequence& key)
{
    QVariantMap chosen = QSettings().value("keys").toMap();
    chosen[actionId] = key.toString();
    QSettings().setValue("keys", chosen);
}

void resetKeys()
{
    QSettings().remove("keys");
}

QString curator()
{
    return QSettings().value("curator").toString();
}

void setCurator(const QString& name)
{
    QSettings().setValue("curator", name);
}

QStringList recentSources()
{
    return QSettings().value("recent").toStringList();
}

void addRecentSource(const QString& source)
{
    constexpr qsizetype mostRecent = 6;
    QStringList sources = recentSources();
    sources.removeAll(source);
    sources.prepend(source);
    QSettings().setValue("recent", sources.mid(0, mostRecent));
}

Mode modeIn(const QString& source)
{
    return static_cast<Mode>(
        std::clamp(QSettings().value(keyFor("modes", source)).toInt(), 0, static_cast<int>(Mode::Adjudicating)));
}

void setModeIn(const QString& source, Mode mode)
{
    QSettings().setValue(keyFor("modes", source), static_cast<int>(mode));
}

std::string enteredAssignment(const QString& source, const QString& curator)
{
    return QSettings().value(keyFor("assignments", source + '\n' + curator)).toString().toStdString();
}

void setEnteredAssignment(const QString& source, const QString& curator, const std::string& key)
{
    QSettings().setValue(keyFor("assignments", source + '\n' + curator), toQString(key));
}

QString sampleIn(const QString& source)
{
    return QSettings().value(keyFor("samples", source)).toString();
}

void setSampleIn(const QString& source, const QString& name)
{
    QSettings().setValue(keyFor("samples", source), name);
}

Place placeIn(const QString& source, Mode mode)
{
    QSettings settings;
    settings.beginGroup(placeKey(source, mode));
    return {
        {settings.value("query").toString(), settings.value("sort").toString(), settings.value("descending").toBool()},
        settings.value("record").toString()};
}

void setPlaceIn(const QString& source, Mode mode, const Place& place)
{
    QSettings settings;
    settings.beginGroup(placeKey(source, mode));
    settings.setValue("query", place.view.query);
    settings.setValue("sort", place.view.sort);
    settings.setValue("descending", place.view.descending);
    settings.setValue("record", place.recordId);
}

QStringList columns(const Codebook& codebook)
{
    return QSettings().value(keyFor("columns", codebook.name)).toStringList();
}

void setColumns(const Codebook& codebook, const QStringList& names)
{
    QSettings().setValue(keyFor("columns", codebook.name), names);
}

std::optional<int> columnWidth(const QString& name)
{
    const QVariant width = QSettings().value(keyFor("widths", name));
    return width.isValid() ? std::optional(width.toInt()) : std::nullopt;
}

void setColumnWidth(const QString& name, int width)
{
    QSettings().setValue(keyFor("widths", name), width);
}

bool usesReadingLayout(bool hasCharts)
{
    return QSettings().value(readingKey(hasCharts), !hasCharts).toBool();
}

void setUsesReadingLayout(bool hasCharts, bool isReading)
{
    QSettings().setValue(readingKey(hasCharts), isReading);
}

bool showsGuidelines(bool isScreening)
{
    return QSettings().value(isScreening ? "criteria" : "guidelines", isScreening).toBool();
}

void setShowsGuidelines(bool isScreening, bool isShown)
{
    QSettings().setValue(isScreening ? "criteria" : "guidelines", isShown);
}

IntervalKind leadingInterval()
{
    return QSettings().value("korn_graubard_leads").toBool() ? IntervalKind::KornGraubard : IntervalKind::Melded;
}

void setLeadingInterval(IntervalKind kind)
{
    QSettings().setValue("korn_graubard_leads", kind == IntervalKind::KornGraubard);
}

bool savesOnOneKey()
{
    return QSettings().value("one_key", true).toBool();
}

void setSavesOnOneKey(bool saves)
{
    QSettings().setValue("one_key", saves);
}

std::map<int, Preset> presets(const Codebook& codebook)
{
    QSettings settings;
    settings.beginGroup(presetsKey(codebook));
    std::map<int, Preset> all;
    for (const QString& place : settings.childKeys()) {
        if (const QStringList stored = settings.value(place).toStringList(); stored.size() == 2)
            all[place.toInt()] = {stored[0], stored[1]};
    }
    return all;
}

void setPreset(const Codebook& codebook, int place, const Preset& preset)
{
    const QString key = presetsKey(codebook) + '/' + QString::number(place);
    if (preset.name.isEmpty())
        QSettings().remove(key);
    else
        QSettings().setValue(key, QStringList{preset.name, preset.form});
}

QByteArray windowGeometry()
{
    return QSettings().value("window/geometry").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry)
{
    QSettings().setValue("window/geometry", geometry);
}

void keepSizes(QSplitter* splitter, const QString& name, const QList<int>& defaults)
{
    const QString key = "window/" + name;
    splitter->setChildrenCollapsible(false);
    if (!splitter->restoreState(QSettings().value(key).toByteArray()))
        splitter->setSizes(defaults);
    QObject::disconnect(splitter, &QSplitter::splitterMoved, splitter, nullptr);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings().setValue(key, splitter->saveState()); });
}

} // namespace tiebreak::preferences

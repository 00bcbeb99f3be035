#pragma once

#include "app/analysis/stats/estimate.h"
#include "app/query/view.h"
#include "app/session/mode.h"
#include "widgets/theme.h"

#include <QKeySequence>

class QSplitter;

/// Settings that are remembered between runs. They hold no labels, so losing them loses no work.
namespace tiebreak::preferences {

/// Returns a warning if the settings could not be read, and otherwise an empty string.
QString damage();

theme::Appearance appearance();
void setAppearance(theme::Appearance appearance);

/// Empty means the system's language.
QString language();
void setLanguage(const QString& code);
bool showsTables();
void setShowsTables(bool showsTables);
/// Returns the size of a record's text, in steps from the default size.
int textZoom();
void setTextZoom(int steps);

/// Returns the shortcuts that the curator has chosen, by action id. An empty sequence means no shortcut.
QHash<QString, QKeySequence> keys();
void setKey(const QString& actionId, const QKeySequence& key);
void resetKeys();

QString curator();
void setCurator(const QString& name);

QStringList recentSources();
void addRecentSource(const QString& source);

struct Place {
    ViewSpec view;
    QString recordId;
};

Place placeIn(const QString& source, Mode mode);
void setPlaceIn(const QString& source, Mode mode, const Place& place);
/// A source that was closed blind reopens blind.
Mode modeIn(const QString& source);
void setModeIn(const QString& source, Mode mode);
/// The key of the assignment that the curator was last taken to on opening the source.
std::string enteredAssignment(const QString& source, const QString& curator);
void setEnteredAssignment(const QString& source, const QString& curator, const std::string& key);

QString sampleIn(const QString& source);
void setSampleIn(const QString& source, const QString& name);

/// The table's columns are kept for each codebook. Empty for the default.
QStringList columns(const Codebook& codebook);
void setColumns(const Codebook& codebook, const QStringList& names);
std::optional<int> columnWidth(const QString& name);
void setColumnWidth(const QString& name, int width);

/// The choice is kept apart for windows with charts and those without, where reading is the default.
bool usesReadingLayout(bool hasCharts);
void setUsesReadingLayout(bool hasCharts, bool isReading);
/// The choice is kept apart for screening reviews, which show their criteria by default.
bool showsGuidelines(bool isScreening);
void setShowsGuidelines(bool isScreening, bool isShown);
IntervalKind leadingInterval();
void setLeadingInterval(IntervalKind kind);

bool savesOnOneKey();
void setSavesOnOneKey(bool saves);

struct Preset {
    QString name;
    /// The answers, in the format of formToJson().
    QString form;
};
/// Presets are kept for each set of questions, so a blind pack has those of its source. The key is the preset's place.
std::map<int, Preset> presets(const Codebook& codebook);
/// A preset without a name clears the place.
void setPreset(const Codebook& codebook, int place, const Preset& preset);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);
/// Restores the splitter's saved sizes, or else uses `defaults`, and saves the sizes under this name whenever it
/// moves, until it is called again.
void keepSizes(QSplitter* splitter, const QString& name, const QList<int>& defaults);

} // namespace tiebreak::preferences

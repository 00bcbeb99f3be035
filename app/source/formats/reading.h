#pragma once

#include <QStringList>

#include <string>

namespace tiebreak {

/// How a source's bytes become records. A review stores it, so that its records stay the same under its labels.
struct Reading {
    /// Version 1 types each cell by itself, and adds no fields. Reviews that stored no reading were made under it.
    static constexpr int currentVersion = 2;

    int version = currentVersion;
    /// An empty encoding, delimiter or sheet is worked out from the file.
    QString encoding;
    QString delimiter;
    QString sheet;
    /// A merge reads the raters' columns of an exported table by itself. This is never stored.
    bool keepsColumnsOfLabels = false;
    /// The searches of a screening review neither give labels nor take them. A decision that another tool has exported
    /// does not say at which stage it was made.
    bool ignoresLabels = false;

    bool isFirstVersion() const { return version == 1; }
    /// Returns a copy with every setting that `choices` states. Throws UsageError for an encoding or a delimiter that
    /// cannot be used.
    Reading with(const Reading& choices) const;
    std::string toText() const;
    static Reading fromText(std::string_view text);

    bool operator==(const Reading&) const = default;
};

/// What was found out about a file while it was read.
struct FileFacts {
    /// The name of the format.
    QString format;
    /// Each of these is empty if the format has no such thing.
    QString encoding;
    QString delimiter;
    QString sheet;
    bool isTable = false;
    /// The names of all the sheets of a workbook.
    QStringList sheets;
};

/// Names the format, and then each thing that was decided about the file.
QString describe(const FileFacts& facts);

} // namespace tiebreak

#pragma once

#include "app/base/json/json.h"

#include <QStringList>

#include <map>

namespace tiebreak {

class CodebookNode;
struct Codebook;

enum class HighlightColor : std::uint8_t { Green, Red, Blue, Purple };
inline constexpr std::size_t highlightColorCount = 4;

/// Words that are always marked in a record's text.
struct HighlightList {
    QString label;
    HighlightColor color = HighlightColor::Green;
    QStringList words;

    bool operator==(const HighlightList&) const = default;
};

struct ClassGuide {
    /// If this is empty, the class's `help` is its definition.
    QString definition;
    QStringList examples;

    bool operator==(const ClassGuide&) const = default;
};

/// The part of a codebook that helps people to read and judge, and has no effect on what is stored. Its texts are as
/// they were written, and go through Codebook::translated() for the screen.
struct Guide {
    QString instructions;
    std::vector<HighlightList> highlights;
    /// By the question's key and the class's key.
    std::map<std::pair<std::string, std::string>, ClassGuide> classes;

    bool operator==(const Guide&) const = default;
};

/// Throws Error, naming the key that is wrong.
Guide readGuide(const CodebookNode& node);
Json guideToJson(const Guide& guide);
/// Files each class's entry under the names that the codebook now has, without the definitions that were amended.
Guide inCurrentNames(const Codebook& codebook, Guide guide);

/// Adds an empty list for each color that has none, and puts them all in the order of the colors.
std::vector<HighlightList> withEveryColor(std::vector<HighlightList> lists);
/// Puts the word into one list and takes it out of the others. Lists that are left empty are dropped.
std::vector<HighlightList> withWordIn(std::vector<HighlightList> lists, std::size_t list, const QString& word);
/// Splits typed words at commas, semicolons and line ends, and drops repeats.
QStringList splitWords(const QString& typed);

} // namespace tiebreak

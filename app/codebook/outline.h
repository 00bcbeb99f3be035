#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace tiebreak {

/// The parts of a codebook that the window edits, as the user types them.
struct Outline {
    struct Question {
        /// The key that it had when it was read; empty for a new one.
        QString formerKey;
        QString key;
        QString kind;
        QString classes;
        QString scores;
        QString answer;
        QString threshold;
        QString earlier;
    };

    QString id;
    QString title;
    QString text;
    QString teachers;
    std::vector<Question> questions;
};

Outline outlineOf(const std::string& codebook);
/// The codebook with the outline's changes. Whatever else it says, such as help and rules, stays.
std::string withOutline(const std::string& codebook, const Outline& outline);

} // namespace tiebreak

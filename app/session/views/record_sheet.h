#pragma once

#include "app/labels/snapshot.h"

#include <QUrl>

namespace tiebreak {

/// A record as a person reads it. All of it is plain text.
struct RecordSheet {
    struct Link {
        QString label;
        /// The scheme is always http or https.
        QUrl url;
    };

    struct Alert {
        QString text;
        bool severe = false;
    };

    struct Entry {
        QString label;
        QString value;
        QString help;
        QStringList examples;
    };

    struct Section {
        QString title;
        QString note;
        std::vector<Entry> entries;
        /// The entries are terms with their definitions, rather than fields with their values.
        bool isGlossary = false;
    };

    QString title;
    QStringList byline;
    std::vector<Link> links;
    std::vector<Alert> alerts;
    QString text;
    /// Says where the text is from, if that is not the source.
    QString textOrigin;
    /// Explains why the record has no text.
    QString textNote;
    std::vector<Section> sections;
    QString rawJson;
};

/// Says how the file's earlier decisions and its models' labels answer a question. It is empty if none does.
QString answersInFile(const Snapshot& snapshot, Row row, QuestionIndex question);

/// Reads the record from disk. The label of the rater `ownId` is left out, because the form shows it.
RecordSheet makeRecordSheet(const Snapshot& snapshot, Row row, std::string_view ownId);

} // namespace tiebreak

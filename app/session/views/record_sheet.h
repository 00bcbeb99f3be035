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
    };

    struct Section {
        QString title;
        QString note;
        std::vector<Entry> entries;
    };

    QString title;
    QStringList byline;
    std::vector<Link> links;
    std::vector<Alert> alerts;
    QString text;
    /// Explains why the record has no text.
    QString textNote;
    std::vector<Section> sections;
    QString rawJson;
};

/// Reads the record from disk. The label of the rater `ownId` is left out, because the form shows it.
RecordSheet makeRecordSheet(const Snapshot& snapshot, Row row, std::string_view ownId);

} // namespace tiebreak

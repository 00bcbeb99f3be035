#pragma once

#include "app/review/store/review_contents.h"

namespace tiebreak {

/// One SQLite review file. It is open only during a call, so at rest it is a single file.
/// Reading throws DamagedFile for a cut or foreign file, and Error for one from a newer version.
class ReviewFile {
public:
    explicit ReviewFile(QString path) : path_(std::move(path)) {}

    const QString& path() const { return path_; }
    bool exists() const;

    ReviewContents read() const;
    /// Whatever can be read, though some of it may be wrong.
    ReviewContents salvage() const;
    ReviewContents readSettings() const;
    /// Those that may be the record's: by its id, or by its DOI or title if the id was made up.
    std::vector<LabelEvent> eventsOf(const RecordIdentity& record) const;
    std::vector<RecordIdentity> latestRecords(int most) const;

    /// Adds all or nothing, with a full sync, and makes the file if need be. Events it already has are left out.
    void add(const ReviewContents& contents) const;

private:
    QString path_;
};

} // namespace tiebreak

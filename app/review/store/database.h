#pragma once

#include "app/base/error.h"

#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace tiebreak {

class DamagedFile : public Error {
public:
    using Error::Error;
};

/// A connection to an existing SQLite file, for one operation on one thread. Every failure throws, and closing rolls
/// back. Errors name `shownPath`, if one is given.
class Database {
public:
    explicit Database(const QString& path, const QString& shownPath = {});

    /// Throws DamagedFile.
    [[noreturn]] void failAsAltered() const;
    /// Runs one or more statements, and ignores their results.
    void run(const char* sql) const;
    /// Returns the first value of the first row, or 0 if there is none.
    std::int64_t number(const char* sql) const;
    /// The number of rows that the last statement changed.
    int changes() const;
    /// Replaces the content with that of `source`, which other threads may be using.
    void copyFrom(const Database& source) const;

private:
    friend class Statement;

    void check(int result) const;

    QString shownPath_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

class Statement {
public:
    struct Blob {
        std::string_view bytes;
    };

    Statement(const Database& database, const std::string& sql);

    /// Starts the statement over with these parameters. Texts are not copied, so they must outlive the steps.
    template <typename... Values>
    Statement& with(const Values&... values)
    {
        restart();
        int position = 0;
        (bind(++position, values), ...);
        return *this;
    }
    /// Returns whether there is a row to read.
    bool step();

    bool isNull(int column) const;
    std::int64_t number(int column) const;
    std::uint64_t word(int column) const { return static_cast<std::uint64_t>(number(column)); }
    /// A text or a blob, byte for byte. It is valid until the next step.
    std::string_view bytes(int column) const;
    /// A text after SQLite has converted it to UTF-16, which respells a few characters.
    QString utf16(int column) const;

private:
    void restart();
    void bind(int position, std::integral auto value) { bindNumber(position, static_cast<std::int64_t>(value)); }
    void bind(int position, const std::optional<std::int64_t>& value);
    void bind(int position, std::string_view text);
    void bind(int position, Blob blob);
    void bindNumber(int position, std::int64_t value);

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

} // namespace tiebreak

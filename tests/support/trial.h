#pragma once

#include "app/base/random.h"
#include "tests/support/program.h"

namespace tiebreak::test {

/// A source for fault tests. It tracks the labels that the program has reported as stored, to check that none is lost.
class Trial {
public:
    enum class Shape : std::uint8_t { File, Folder, CachedFile };
    /// What a source file that has changed must hold: all the current labels, or those of some earlier moment.
    enum class Expectation : std::uint8_t { CurrentFile, AnyWholeFile };
    using Genres = std::map<QString, QString>;

    Trial(Shape shape, std::uint64_t seed);

    const Sandbox& sandbox() const { return sandbox_; }
    const QString& source() const { return source_; }
    void setSource(const QString& source) { source_ = source; }
    Random& random() { return random_; }
    std::size_t acknowledgedCount() const { return acknowledgedCount_; }

    /// Picks a new genre for each of `count` records. Until they are acknowledged, check() accepts the old or the new.
    Genres propose(std::size_t count);
    void acknowledge(const Genres& genres);
    QStringList labelArguments(const Genres& one) const;
    QStringList importArguments(const Genres& genres) const;
    /// Labels `count` records through the command line, with no fault injected.
    void label(std::size_t count);

    /// Empty if every acknowledged label is there, and each source file is wholly as at the last check or wholly new.
    /// With CurrentFile, the labels that were proposed must also all be there or none.
    QString check(Expectation expectation = Expectation::CurrentFile);
    /// Labels and saves with no fault. Empty if that works and leaves no temporary file.
    QString checkRecovery();
    /// Makes the source's current files the baseline for later checks.
    void acceptSource();

private:
    QString checkFiles(Expectation expectation);

    Sandbox sandbox_;
    Random random_;
    QString source_;
    QStringList ids_;
    Genres stored_;
    Genres proposed_;
    std::size_t acknowledgedCount_ = 0;
    std::map<QString, QByteArray> originals_;
    std::map<QString, QByteArray> lastSeen_;
};

} // namespace tiebreak::test

#pragma once

#include "app/base/random.h"
#include "tests/support/program.h"

namespace tiebreak::test {

/// A source that faults are tried on, and the labels that its curator has been told are safe.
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

    /// For so many records, another genre than they have. Each may or may not be stored until it is acknowledged.
    Genres propose(std::size_t count);
    void acknowledge(const Genres& genres);
    QStringList labelArguments(const Genres& one) const;
    QStringList importArguments(const Genres& genres) const;
    /// Through the command line, with no fault.
    void label(std::size_t count);

    /// Empty if every acknowledged label is there, and each source file is wholly as at the last check or wholly new.
    /// With CurrentFile, the labels that were proposed must also all be there or none.
    QString check(Expectation expectation = Expectation::CurrentFile);
    /// Labels and saves with no fault. Empty if that works and leaves no temporary file.
    QString checkRecovery();
    /// Takes the source's files as they now are for the originals.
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

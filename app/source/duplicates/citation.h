#pragma once

#include "app/source/index/index.h"

#include <bitset>

namespace tiebreak {

/// What a record says about which work it is, in a form that is quick to compare. Zero or empty means unknown.
struct Citation {
    /// One bit for each run of three letters.
    using Trigrams = std::bitset<1024>;

    Row row = 0;
    std::uint32_t file = 0;
    /// As plainWords() gives it, without a database's remarks such as "[Review]".
    std::string title;
    std::string titleLetters;
    Trigrams trigrams;
    std::size_t trigramCount = 0;
    /// The title begins as that of an erratum or a reply does.
    bool isNotice = false;
    /// The title could be that of any number of works, as "Editorial" could.
    bool isGeneric = false;
    bool isInSupplement = false;

    std::uint64_t doi = 0;
    /// A hash of the id, if that is too long to be a mere position in an export.
    std::uint64_t accession = 0;
    /// Sorted hashes of the words in the family names.
    std::vector<std::uint64_t> firstAuthor;
    std::vector<std::uint64_t> authors;
    std::string venue;
    std::uint32_t year = 0;
    std::uint32_t volume = 0;
    std::uint32_t issue = 0;
    std::uint32_t firstPage = 0;
    std::uint32_t lastPage = 0;
    /// The abstract's text belongs to the index.
    std::string_view abstract;
};

/// Where a work is in its journal, as the record has it.
struct Pagination {
    Pagination(const Table& table, Row row);

    std::string volume;
    std::string issue;
    std::string pages;
};

class CitationReader {
public:
    /// The index must outlive this and its citations.
    explicit CitationReader(const Index& index);

    Citation read(Row row) const;
    bool hasAuthors() const { return authors_.kind != ValueKind::Empty; }

private:
    const Index& index_;
    const Column& authors_;
    const Column& venues_;
};

} // namespace tiebreak

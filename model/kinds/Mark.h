#pragma once

#include <QStringList>

#include <optional>

namespace sw {

/// What a create request writes on its object, so that the object can be found whatever fails afterwards.
/// As text: `[stackwright LINEAGE.TOKEN stack/address]`, with a digest in place of a part that is too long.
struct Mark {
    QString lineage; ///< Random; tells this state's objects from those of a stack with the same name.
    QString token;   ///< Random; one for each intent to create.
    QString stack;
    QString address;

    /// What a description of 255 characters leaves for the user's own text.
    static constexpr int roomForDescription = 185;
    static constexpr QLatin1String metadataKey{"stackwright"};
    static constexpr QLatin1String stackMetadataKey{"stackwright_stack"};
    static constexpr QLatin1String tagPrefix{"stackwright:"};

    /// A lineage or a token.
    static QString randomId();
    /// A short, plain stand-in for a stack's name, to filter lists by.
    static QString stackDigest(const QString &stack);
    static QString stackTag(const QString &stack);
    QString tokenTag() const;

    QString appendedTo(const QString &description, int longest = 255) const;
    /// Takes the mark off the end of a description. Its stack and address may be digests.
    static std::optional<Mark> takeFrom(QString &description);
    bool belongsTo(const QString &stackName) const;
    /// What a mark that was read back may have as this address: itself, or its digest.
    static QStringList spellingsOf(const QString &address);
};

} // namespace sw

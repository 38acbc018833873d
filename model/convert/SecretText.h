#pragma once

#include <QList>
#include <QString>

/// Tells secrets within text by what stands around them.
namespace sw::convert {

struct SecretSpan {
    qsizetype start = 0;
    QString text;
    QString name; ///< What the text calls it.
};

/// What is known about a text.
enum class Surroundings {
    Text,       ///< A script, a setting or a comment.
    Logins,     ///< Lines of `user:password`.
    Code,       ///< `${...}`, in which only strings are constants.
    SecretCode, ///< The same, where its value is a secret.
};

/// Under a secret's name stand also switches, paths to it, and the shell's ways to get it.
bool couldBeSecret(const QString &text);
/// In their order. None overlaps another.
QList<SecretSpan> secretsIn(const QString &text, Surroundings surroundings = Surroundings::Text);

} // namespace sw::convert

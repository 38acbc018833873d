#pragma once

#include "model/expressions/Syntax.h"

namespace sw::language {

/// A template's text and markers in a row, before its directives are paired up.
struct Piece {
    enum class Kind { Text, Interpolation, If, Else, EndIf, For, EndFor };

    Kind kind = Kind::Text;
    syntax::Range range;
    QString text;
    const syntax::Node *expression = nullptr; ///< The value, condition or collection.
    QString keyName;
    QString valueName;
    bool stripsBefore = false;
    bool stripsAfter = false;
};

/// Applies `~`. With `byLine`, as outside quotes, a marker reaches no further than one line end.
void applyStripMarkers(QList<Piece> &pieces, bool byLine);
/// Takes the common indentation off the lines of a `<<-` heredoc.
void removeIndentation(QList<Piece> &pieces);

} // namespace sw::language

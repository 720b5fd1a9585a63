from tools.art.svg import document, ellipse
def cameos() -> dict[str, str]:
    names = "elizabeth darcy lady-catherine emma wentworth anne collins mrs-bennet harriet guest".split()
    return {n: document(200, 250, ellipse(100 + 125j, 92, 117, "#27406b", "#dcab45", 12)) for n in names}

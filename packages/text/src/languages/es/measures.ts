export default {
  "list.operators": "Agentes",
  "list.hvts": "Objetivos",
  "list.challenges": "Desafíos",
  "list.scenarios": "Escenarios",
  "meaning.operators":
    "Elegida: su parte de los despliegues del equipo con juego perfecto. Efecto: la probabilidad de los agentes en los repartos con esa carta, menos la de los repartos sin ella.",
  "meaning.hvts":
    "Elegida: cuánto es el objetivo más difícil de los disponibles. Efecto: la probabilidad estimada de los agentes contra él, menos la media de los disponibles.",
  "meaning.challenges":
    "Elegida: cuánto entra en la mejor selección cuando está en la mano. Efecto: la probabilidad de los agentes tras la mejor selección, menos la de la mejor selección sin esa carta.",
  "meaning.scenarios":
    "Nadie elige el escenario. Efecto: la probabilidad de los agentes con sus cambios, menos la que tienen sin ellos.",
};

import "../../src/element/mir-step.js";
import { registerServiceWorker } from "../../src/offline/register.js";
import { EditExercise } from "./edit.js";
import { PredictionExercise } from "./prediction.js";

customElements.define("course-edit", EditExercise);
customElements.define("course-prediction", PredictionExercise);
registerServiceWorker("../");
